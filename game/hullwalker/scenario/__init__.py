"""What a map holds, as plain records."""
