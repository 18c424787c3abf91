"""Commands for people who work on Hearth. Not part of the plugin zip."""
