"""The kinds of bank question."""
