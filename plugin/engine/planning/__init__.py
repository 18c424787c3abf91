"""What follows from a population grid: urban clusters and distances."""
