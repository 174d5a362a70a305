"""Judging methods against what people made of a corpus."""
