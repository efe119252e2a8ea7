"""The board as the game shows it: the map's own tiles, with shores, roads, heights and props added."""
