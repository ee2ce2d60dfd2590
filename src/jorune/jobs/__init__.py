"""Slow work: one pool of worker processes, and a cache of what they have made."""
