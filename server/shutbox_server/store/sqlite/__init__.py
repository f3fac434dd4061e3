"""The embedded store: one file, for one process."""
