"""What can be known about ships. The systems that change them are in `systems/ships`."""
