"""Adapting a shipped network to the user's scene, with numpy alone: a small head is fitted on its features."""
