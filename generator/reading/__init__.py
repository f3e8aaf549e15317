"""Users' files in, typed values or file:line errors out."""
