"""Reading: from paths, streams and corpora to documents and tasks."""
