"""Choosing sentences: the budget, the objectives, and the search for the best summary."""
