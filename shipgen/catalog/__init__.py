"""The static site: each function returns files by their paths below the output folder."""
