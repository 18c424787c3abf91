"""Hearth's three layers. Imports point one way: gui, processing, engine."""
