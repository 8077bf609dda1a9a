"""How bytes travel, below the routes."""
