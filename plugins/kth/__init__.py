"""The measures of the KTH Extract Corpus."""
