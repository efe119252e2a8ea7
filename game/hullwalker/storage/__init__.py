"""Reads and writes files: content and saves."""
