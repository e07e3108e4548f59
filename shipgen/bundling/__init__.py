"""Bundles the builder for a static site."""
