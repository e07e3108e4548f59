"""Tidies the nodes of a file by its JSON Schema, and checks the result."""
