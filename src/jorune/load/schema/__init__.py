"""Nodes to canonical values, checked against the JSON Schemas."""
