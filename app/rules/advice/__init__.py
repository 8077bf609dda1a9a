"""What a page is told about a move in the making. `previews` is the way in."""
