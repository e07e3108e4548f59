"""Builds to files in the output folder."""
