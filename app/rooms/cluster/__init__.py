"""What a server does for all rooms: its heartbeat, expiry, and following other servers."""
