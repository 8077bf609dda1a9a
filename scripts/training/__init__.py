"""Teaching the `master` bot's network by self-play: `make train`."""
