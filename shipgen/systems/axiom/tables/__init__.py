"""Axiom's tables: the rulebook's rows, a campaign's changes to them, and both in words."""
