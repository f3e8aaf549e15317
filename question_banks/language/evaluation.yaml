# Labelling tasks, by their number of labels. Of three labels, the first two are the ones that it makes sense to merge.
# Of two or four, the last is the background class, which is not scored.
tasks:
  2: [spam ham, toxic civil, sarcastic sincere, relevant irrelevant, urgent routine, fake genuine, question statement]
  3:
    - positive negative neutral
    - urgent normal spam
    - anger fear joy
    - politics business sport
    - Spanish Portuguese German
    - question request statement
    - agrees disagrees unrelated
  4:
    - person place company none
    - anger fear joy none
    - booking refund complaint other
    - insult threat spam harmless
    - cause contrast condition none
    - music weather alarm other
# Sentences to translate. `|` parts alternatives, `_` is a space, and a slot that ends in `?` may be left out. Every
# choice must give a sensible sentence. Each frame has five fixed words, four optional ones and an optional phrase of three.
translations:
  - the|a young|little? boy|child quickly|happily? ate|finished the|a warm|hot? meal|dish in_the_kitchen|in_a_kitchen? today|yesterday?
  - the|a big|large? dog|hound briefly|suddenly? chased|followed the|a small|tiny? cat|kitten across_the_yard|across_a_garden? today|again?
  - the|a new|young? teacher|tutor slowly|carefully? read|studied the|a long|lengthy? letter|note in_the_library|at_the_library? today|yesterday?
  - the|a tired|weary? driver|motorist finally|eventually? found|reached the|a small|little? hotel|motel near_the_coast|near_a_beach? tonight|today?
  - the|a local|nearby? firm|company recently|just? bought|purchased the|a large|big? factory|plant near_the_river|by_the_river? cheaply|outright?
  - the|a skilled|talented? cook|chef quickly|swiftly? made|prepared the|a tasty|delicious? cake|dessert for_the_party|for_a_party? today|yesterday?
  - the|a strong|violent? storm|gale badly|severely? damaged|hit the|a wooden|timber? house|cabin on_the_hill|on_a_hill? overnight|yesterday?
  - the|a careful|patient? worker|mechanic finally|eventually? fixed|repaired the|a broken|faulty? pump|motor in_the_cellar|in_a_basement? today|yesterday?
