"""One step of a lesson."""
