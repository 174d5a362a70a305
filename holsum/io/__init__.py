"""Reads paths, streams and corpora into documents and tasks."""
