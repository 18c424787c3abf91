"""The dock. It runs the Processing algorithms in a task, and computes nothing itself."""
