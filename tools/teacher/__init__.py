"""The teacher: a large network that learns by self-play, for the engine's own to learn from.

It needs PyTorch, g++ and an x86-64 processor with AVX2.
"""
