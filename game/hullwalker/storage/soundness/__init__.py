"""Finds what is wrong in a save that is well-formed JSON of the right types, before the game trips on it."""
