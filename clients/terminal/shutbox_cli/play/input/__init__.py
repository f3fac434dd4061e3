"""What a player types, and what each line does."""
