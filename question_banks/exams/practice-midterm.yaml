title: Practice midterm
course: Natural Language Processing
minutes: 75
calculator: false
instructions: Closed book, with no notes and no electronics.
conventions:
  arc-standard: {labels: true}
sections:
  - title: Multiple choice
    instructions: Each question has one right option. Write its letter in the box.
    questions:
      - id: concepts
        pick: 8
        topic: [lexical-semantics, vectors, tagging, language-models, neural]
        type: choice
        without: [later]
        points: 2
  - title: Short answer
    questions:
      - {id: terms, pick: 2, topic: [lexical-semantics, parsing], type: short, without: [later], points: 2}
      - {id: explain, pick: 1, topic: vectors, type: essay, without: [later], points: 4}
  - title: Problems
    questions:
      - {type: ngram, points: 8, parts: [estimates, sentence]}
      - {type: smoothing, points: 6, parts: [size, estimates, moved]}
      - {type: cosine, points: 6, parts: [products, cosines, nearest]}
      - {type: viterbi, points: 20}
      - {type: arc-standard, points: 18}
      - {type: rnn-forward, points: 18}
