"""Collecting human extracts: the study file, the speakers' page, import and export."""
