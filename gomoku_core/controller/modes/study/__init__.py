"""Going over a game: its variations and comments, live analysis, and the review."""
