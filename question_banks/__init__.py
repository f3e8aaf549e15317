"""Concept questions, language data and the bundled exams."""
