"""A forced win, played out against the longest defence or against whatever the person tries."""
