"""Sentence compression: deleting words until a sentence fits.

`search` finds the best reduction under the scores of `noisy_channel` or of `neural`, and within
the limits that `scopes` sets. `rendering` writes the kept words as a line.
"""
