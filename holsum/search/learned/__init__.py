"""The learned weighting: its features, its networks and the objective that they give."""
