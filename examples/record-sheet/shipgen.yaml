# A campaign whose Axiom ships print as a wargame's record sheets. docs/look.md builds it step by step.
name: Ninth Picket Fleet
accent: "#8a1c1c"
templates: look
