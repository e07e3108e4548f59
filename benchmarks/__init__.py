"""Measures how fast shipgen is. Run it with `make bench`."""
