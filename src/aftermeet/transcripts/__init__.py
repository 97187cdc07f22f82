"""Reads a transcript in whatever layout it comes, one small reader a family."""

from aftermeet.transcripts.reading import read_transcript

__all__ = ["read_transcript"]
