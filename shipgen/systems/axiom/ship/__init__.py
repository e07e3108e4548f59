"""One Axiom ship: its parts, mounts, bays, crew, power and damage, and the numbers that follow."""
