"""Word meaning and WordNet."""
