"""What the tilesets and props are made from."""
