"""The board on screen: camera, units, marks, and the playing back of events."""
