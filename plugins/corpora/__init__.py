"""Corpus layouts that serve every language."""
