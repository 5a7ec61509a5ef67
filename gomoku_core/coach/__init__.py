"""The coach: hints, reviews and puzzles, with reasons. It claims a forced win only with a proof.

It returns catalogue keys and the stones concerned. The page and the command line make the text.
"""
