"""Labels positions with an engine, and fits the AI's weights to the labels."""
