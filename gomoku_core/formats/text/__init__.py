"""Reads and writes move text, such as `1. h8 i9 2. j10`."""
