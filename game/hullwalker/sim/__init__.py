"""Battles with no window, on all cores."""
