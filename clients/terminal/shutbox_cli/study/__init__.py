"""The commands that analyse rules, strategies and past matches."""
