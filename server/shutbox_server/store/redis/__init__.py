"""The production store: one Redis server, or a Cluster."""
