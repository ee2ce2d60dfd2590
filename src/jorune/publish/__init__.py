"""From the model to views to pages. This is the only layer that rounds."""
