"""A git branch against its merge base. Nothing here changes the repository."""
