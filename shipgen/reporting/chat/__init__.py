"""Writes what a fight needs of a ship as one chat message."""
