"""Changes a build's YAML text, and applies designs and fixes to it."""
