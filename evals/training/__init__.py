"""Trains the built-in analyst. `python -m evals.training -h` says how."""
