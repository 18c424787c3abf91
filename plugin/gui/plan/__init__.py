"""The Plan tab: from a population grid to a field plan, a step at a time."""
