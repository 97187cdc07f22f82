"""Files that an operator can download and use with no account."""
