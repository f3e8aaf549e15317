"""Problem types: one module under a topic's folder, and one template. docs/architecture.md shows how to add one."""
