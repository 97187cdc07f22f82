"""Tells whether an action repeats an earlier one, from their titles and the talk that they came from."""
