"""Deciding what to make, making it side by side, and writing it."""
