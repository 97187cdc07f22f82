"""Dates, names and words in English and Korean."""
