"""Splitting, embedding and searching guidelines."""
