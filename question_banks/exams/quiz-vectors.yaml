title: "Quiz: vector semantics"
minutes: 10
questions:
  - {pick: 2, topic: vectors, type: choice, points: 1}
  - {type: cosine, level: easy, points: 8}
