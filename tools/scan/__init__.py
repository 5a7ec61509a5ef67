"""Generated pictures of boards, and the check of `gomoku scan` against them."""
