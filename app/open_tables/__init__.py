"""Playing with strangers: the list of open tables, finding a game, and waiting for one."""
