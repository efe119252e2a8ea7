"""Fair random maps: each biome is a recipe of brush strokes on a canvas that paints both halves at once.

A seed gives the same map on every machine. To keep it so, draw chance only from `Luck`, never iterate over
a set, and keep to arithmetic and `sqrt`: the last digit of `sin`, `**` or a `sum` of floats may differ.
"""
