"""A finished game, judged move by move by the search of `master`.

`course`, `judging` and `report` need no server, and the library uses them as they are.
"""
