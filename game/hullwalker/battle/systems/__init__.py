"""One system for each section of the rules."""
