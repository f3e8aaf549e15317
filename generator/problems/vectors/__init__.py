"""Vector semantics."""
