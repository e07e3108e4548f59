"""A file in, values out. Nothing here prints or exits."""
