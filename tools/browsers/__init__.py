"""Drives the built game in real browsers."""
