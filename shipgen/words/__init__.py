"""Small pieces of English, and the matching of what a person typed to a known name."""
