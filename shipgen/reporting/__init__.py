"""Verdicts and tables as terminal text, JSON and Markdown."""
