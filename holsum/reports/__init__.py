"""Pages that show a result to a person."""
