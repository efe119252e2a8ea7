"""Computer opponents. Each plans from its side's view and sends ordinary commands."""
