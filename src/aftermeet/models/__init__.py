"""Language models behind the agents' ports."""
