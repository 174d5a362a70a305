"""Many summaries, one for each file or task, on every core."""
