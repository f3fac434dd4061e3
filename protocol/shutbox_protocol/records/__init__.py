"""Reading, replaying and reviewing the record of a match."""
