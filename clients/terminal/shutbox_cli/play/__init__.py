"""The commands that take a seat in a room."""
