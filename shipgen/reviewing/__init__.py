"""Judges what a git branch would do to its base. Nothing here changes a branch, the index or the work tree."""
