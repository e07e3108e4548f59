"""A campaign file: its house rules, waivers and look, and what they make of a build's diagnostics."""
