"""What the page and the controller say to each other, as JSON.

`python -m tools.typescript` writes these types for the page. Points are names such as `h8`, and
times are in milliseconds.
"""
