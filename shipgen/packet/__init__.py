"""An encounter's packet: the handouts for the players and for the GM."""
