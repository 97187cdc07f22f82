"""Measuring and training scripts."""
