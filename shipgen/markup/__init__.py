"""Writes fitted sheets, text and figures as HTML and SVG, through the templates."""
