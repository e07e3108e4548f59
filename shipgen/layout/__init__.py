"""Measures a sheet's blocks and fits them to the paper."""
