"""Compares a git branch with its merge base. Nothing here changes the repository."""
