"""Where approved actions are delivered."""
