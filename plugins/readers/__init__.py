"""Readers for the files that people have."""
