"""Parameters and results that more than one algorithm has."""
