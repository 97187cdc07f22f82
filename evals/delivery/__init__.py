"""Measures delivery against the loopback stand-ins of the test suite."""
