"""Fitting the learned weighting to human summaries."""
