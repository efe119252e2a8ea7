"""The cards, buttons and log around the board."""
