"""The server. docs/architecture.md is its map."""
