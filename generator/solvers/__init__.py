"""The textbook algorithms, written once: no I/O, no randomness, no prose."""
