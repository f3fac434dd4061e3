"""What starts and stops things, and wires the parts of a node together."""
