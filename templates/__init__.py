"""Problem wording and page layouts."""
