"""What spans rooms: players' statistics and the Daily Box, written after each match."""
