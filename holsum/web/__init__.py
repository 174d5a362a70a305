"""The servers behind `holsum serve` and `holsum collect serve`. They need the `web` extra."""
