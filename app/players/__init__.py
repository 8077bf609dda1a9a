"""People, whichever device they use: identity, their tables and their history."""
