"""Who the player is, and which server they reach."""
