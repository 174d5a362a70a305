"""Summaries of several documents: covering, and "Who is X?"."""
