"""PyTorch recipes for the shipped models. Not part of the plugin zip."""
