"""The rules, as components and systems. No screen, no files, no clock."""
