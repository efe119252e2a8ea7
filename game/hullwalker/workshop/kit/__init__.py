"""The folder that `map new` makes: a map, tilesets, unit templates and a Tiled project."""
