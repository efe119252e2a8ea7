"""Dice pools: how they roll, and their exact odds."""
