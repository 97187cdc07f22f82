"""Ordered changes to the schema. They run at start."""
