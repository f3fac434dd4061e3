"""How a room lies in the store: formats, the snapshot, its changes and its records."""
