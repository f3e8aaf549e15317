"""Moodle and Canvas out; GIFT, Aiken and Moodle XML in."""
