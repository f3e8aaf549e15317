title: "Quiz: parsing"
minutes: 10
questions:
  - {pick: 4, topic: parsing, type: choice, points: 1}
  - {type: arc-standard, level: easy, points: 6}
