"""For map designers: the map kit, the generator, automatic forces and advice."""
