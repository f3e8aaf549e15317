"""Sources of drawn data: HMM tables, corpora, sentences, vectors."""
