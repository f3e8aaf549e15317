title: Practice final
course: Natural Language Processing
minutes: 120
instructions: Closed book, with no notes and no electronics.
formula_sheet: true
sections:
  - title: Multiple choice
    instructions: Each question has one right option. Write its letter in the box.
    questions:
      - {id: concepts, pick: 18, type: choice, bank: bundled, points: 2}
  - title: Words and language models
    questions:
      - {type: bpe, level: easy, points: 8}
      - {type: edit-distance, level: easy, points: 8}
      - {type: kneser-ney, points: 12}
      - {type: perplexity, level: easy, points: 6}
  - title: Classification and evaluation
    questions:
      - {type: naive-bayes, points: 14}
      - {type: confusion-matrix, level: easy, points: 8}
  - title: Structure
    questions:
      - {type: viterbi, points: 16}
      - {type: cky, points: 16}
      - {type: arc-eager, level: easy, points: 8}
  - title: Neural models
    questions:
      - {type: attention, level: easy, points: 12}
      - {type: parameter-count, level: easy, points: 6}
