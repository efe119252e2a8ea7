"""Pictures: rigs drawn to sprites, and maps drawn as ground."""
