"""The opponent that weighs what a plan deals, what it invites and what it scores."""
