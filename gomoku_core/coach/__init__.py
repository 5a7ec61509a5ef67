"""The coach: it shows why. It speaks of a forced win only with a proof.

It gives catalogue keys and the stones concerned, which the page and the command line word.
"""
