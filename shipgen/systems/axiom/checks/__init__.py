"""What makes an Axiom ship illegal or unwise, and the hints that say how to mend it."""
