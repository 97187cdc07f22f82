"""Invented meetings, guidelines and people to try the product with."""
