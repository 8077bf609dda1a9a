"""What each command does to a room. `dispatch` is the one way in."""
