"""Files in, windows of calibrated pixels with a validity mask out."""
