"""Readers for tables that people keep in CSV and xlsx files."""
