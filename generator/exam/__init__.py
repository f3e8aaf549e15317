"""From an exam file to papers, keys and a manifest."""
