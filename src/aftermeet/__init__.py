"""Aftermeet turns a meeting transcript into approved actions."""
