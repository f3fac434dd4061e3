"""The rooms that this node runs: from a job in a queue to the update that members get."""
