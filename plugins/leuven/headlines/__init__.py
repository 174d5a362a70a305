"""Headline methods, and the metric that scores a headline."""
