"""`shutbox load`: a bounded load test for operators."""
