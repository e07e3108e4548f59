"""Reads the text of a YAML file into nodes that remember where they were typed."""
