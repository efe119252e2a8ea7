"""What the player is about to order, and what would come of it. Nothing here draws."""
