"""The values that pass between a game and the rest of shipgen, and the interface that a game implements."""
