"""Words and characters: counting, matching, aligning and tokenizing."""
