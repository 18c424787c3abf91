"""What each open-data service offers for an area, and how to read its replies. Start at `catalogue`."""
