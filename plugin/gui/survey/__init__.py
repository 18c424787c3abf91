"""The dock's Survey tab: from drawing plots to bringing their counts back."""
