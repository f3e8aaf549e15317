"""A writer for each format. Each walks the tree, and escapes text for the place where it stands."""
