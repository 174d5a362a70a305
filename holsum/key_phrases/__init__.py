"""Key phrases: `candidates` finds the phrases of a text, and `ranking` chooses among them."""
