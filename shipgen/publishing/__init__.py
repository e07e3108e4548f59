"""Turns builds into files in the output folder, and makes again only what has changed."""
