"""Capital ships, drawn from their deck plans. See docs/rigs.md."""
