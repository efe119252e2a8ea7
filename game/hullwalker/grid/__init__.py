"""Hex and square geometry behind one interface."""
