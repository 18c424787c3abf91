"""Dividing the inhabited land among teams: seeds, then blocks, then areas made of blocks."""
