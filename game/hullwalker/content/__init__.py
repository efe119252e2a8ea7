"""Typed records for units, weapons, terrain and every tunable number."""
