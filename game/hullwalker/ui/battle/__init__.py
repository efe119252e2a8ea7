"""The battle screen: `planning` previews orders, `stage` shows the board, and `hud` the cards."""
