"""Meeting page."""
