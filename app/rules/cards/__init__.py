"""The cards: the numbers printed on them, their effects, and the files that change them."""
