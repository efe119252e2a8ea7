"""Reads a Tiled file into a Scenario and a Picture, or says what to mend."""
