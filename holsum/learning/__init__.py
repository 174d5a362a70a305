"""The learned weighting: what a person's summary is likely to hold, in any language."""
