"""One document tree, and a writer for each format."""
