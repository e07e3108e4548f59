"""From the bytes of a file to tidy values that remember where they were typed."""
