"""The meeting graph, one file a step."""
