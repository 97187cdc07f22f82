"""Use cases that all entry points share."""
