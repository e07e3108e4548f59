"""Axiom's pages for a game night, besides the sheet and the card."""
