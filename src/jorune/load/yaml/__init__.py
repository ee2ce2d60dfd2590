"""YAML text to positioned nodes, and values back to YAML."""
