"""The types that plugins and the core hand to each other."""
