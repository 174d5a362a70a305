"""Code that any layer may use: arrays, words, decoding, processes and writing files."""
