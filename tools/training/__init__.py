"""Labelling positions with an engine, and fitting the AI's weights to the labels."""
