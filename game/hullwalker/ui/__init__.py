"""The window. It shows events and sends commands; it runs no rules of its own."""
