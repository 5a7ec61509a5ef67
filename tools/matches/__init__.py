"""Matches between Gomocup engines, refereed by our rules."""
