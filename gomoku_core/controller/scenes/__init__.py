"""The scenes. All but `play` are imported on first use, since they bring the engine with them."""
