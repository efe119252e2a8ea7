"""Solids drawn as outlined, shaded pictures. In a model x is forward, y is left and z is up."""
