"""What a room is: its state, its seats, and what its journal stores."""
