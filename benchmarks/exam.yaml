# The exam that is timed: a worked problem for each of the first six topics, and four choice questions.
title: Benchmark
questions:
  - {pick: 4, topic: [tagging, vectors], type: choice}
  - viterbi
  - ngram
  - smoothing
  - cosine
  - rnn-forward
  - arc-standard
