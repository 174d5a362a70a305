"""Judging methods against what people made of the same texts."""
