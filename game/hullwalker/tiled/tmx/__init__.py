"""Tiled's file formats: one pass rewrites any map as the plain TMX that pytmx reads correctly."""
