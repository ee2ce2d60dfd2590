"""Making a long document in portions, side by side, and joining them into one PDF."""
