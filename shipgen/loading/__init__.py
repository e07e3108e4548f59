"""Turns the bytes of a file into tidy values that remember where they were typed."""
