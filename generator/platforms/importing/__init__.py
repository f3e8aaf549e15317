"""Other tools' question files, as a YAML bank. Whatever cannot be carried over is listed with its line."""
