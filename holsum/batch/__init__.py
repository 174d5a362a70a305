"""Makes many summaries, one for each file, task or row, on every core."""
