"""The systems of capital ships, and of those who land on them."""
