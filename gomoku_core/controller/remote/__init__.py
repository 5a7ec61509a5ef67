"""Play with a friend on another device: by sending links, or live."""
