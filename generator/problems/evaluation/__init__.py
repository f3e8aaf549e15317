"""Scoring systems and annotators."""
