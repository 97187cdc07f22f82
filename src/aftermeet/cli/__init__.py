"""The `aftermeet` command."""
