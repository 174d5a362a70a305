"""Holds what any layer may use: arrays, words, decoding, notes, processes and writing files."""
