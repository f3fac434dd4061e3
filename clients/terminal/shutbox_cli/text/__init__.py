"""Words and tables, for a screen or a pipe."""
