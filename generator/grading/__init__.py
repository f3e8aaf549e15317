"""A class's responses, marked against the manifest."""
