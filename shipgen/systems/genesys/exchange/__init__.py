"""Reads vehicles from GenesysRef's JSON, and from stat blocks copied as plain text."""
