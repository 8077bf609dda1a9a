"""How much a client may send, and how often."""
