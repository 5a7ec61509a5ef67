"""Tools behind the coach: mining puzzles, fitting the winning chance, checking the review."""
