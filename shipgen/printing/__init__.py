"""Turns HTML into PDF and PNG, and joins PDFs."""
