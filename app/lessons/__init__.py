"""Lessons and puzzles: positions on the real rules, played with no room and stored nowhere."""
