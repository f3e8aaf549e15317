# A head-marked grammar. In a rule, `Symbol:label` depends on the one symbol that has no label, by that Universal
# Dependencies relation. Lower-case symbols are roles, which a scene fills with words. Any choice of words from one
# scene must give a sensible sentence: that is the selectional restriction.
rules:
  Sentence:
    - Subject:nsubj did Object:obj
    - Subject:nsubj did Object:obj Place:obl
    - Subject:nsubj did Object:obj manner:advmod
    - Subject:nsubj manner:advmod did Object:obj
    - Subject:nsubj modal:aux do Object:obj
    - Subject:nsubj modal:aux do Object:obj Place:obl
    - Subject:nsubj acted Place:obl
    - Subject:nsubj acted manner:advmod Place:obl
  Subject:
    - pronoun
    - agents
    - agent_quality:amod agents
    - the:det agent
    - the:det agent_quality:amod agent
  Object:
    - themes
    - theme_quality:amod themes
    - the:det theme
    - the:det theme_quality:amod theme
    - the:det theme_kind:compound theme
  Place:
    - preposition:case the:det place
    - preposition:case the:det place_quality:amod place
roles:
  pronoun: PRON PRP
  the: DET DT
  modal: AUX MD
  agent: NOUN NN
  agents: NOUN NNS
  agent_quality: ADJ JJ
  did: VERB VBD
  do: VERB VB
  acted: VERB VBD
  manner: ADV RB
  theme: NOUN NN
  themes: NOUN NNS
  theme_quality: ADJ JJ
  theme_kind: NOUN NN
  preposition: ADP IN
  place: NOUN NN
  place_quality: ADJ JJ
everywhere:
  pronoun: she he they we
  the: the
  modal: will can should might
scenes:
  - {agent: chef baker cook, agents: chefs bakers cooks, agent_quality: young busy famous, did: baked sliced decorated,
     do: bake slice decorate, acted: worked waited, manner: quietly happily, theme: cake pie tart, themes: cakes pies tarts,
     theme_quality: large small sweet, theme_kind: lemon apple cherry, preposition: in, place: kitchen bakery,
     place_quality: warm tiny}
  - {agent: student teacher editor, agents: students teachers editors, agent_quality: tired new curious,
     did: read wrote revised, do: read write revise, acted: studied sat, manner: silently patiently,
     theme: essay report paper, themes: essays reports papers, theme_quality: long short difficult,
     theme_kind: history science, preposition: in, place: library office, place_quality: quiet empty}
  - {agent: mechanic driver owner, agents: mechanics drivers owners, agent_quality: young careful proud,
     did: washed repaired painted, do: wash repair paint, acted: worked waited, manner: calmly patiently,
     theme: truck van car, themes: trucks vans cars, theme_quality: old red rusty, theme_kind: delivery company,
     preposition: in, place: garage yard, place_quality: small dusty}
  - {agent: farmer gardener, agents: farmers gardeners, agent_quality: old busy friendly, did: planted watered pruned,
     do: plant water prune, acted: rested worked, manner: quietly happily, theme: tree bush, themes: trees bushes,
     theme_quality: small young, theme_kind: cherry lemon, preposition: in, place: garden orchard,
     place_quality: sunny large}
  - {agent: singer child student, agents: singers children students, agent_quality: young talented nervous,
     did: sang performed rehearsed, do: sing perform rehearse, acted: sang danced, manner: proudly happily,
     theme: song ballad, themes: songs ballads, theme_quality: sad new old, theme_kind: folk love, preposition: in,
     place: hall theater, place_quality: crowded small}
  - {agent: tourist traveler visitor, agents: tourists travelers visitors, agent_quality: tired young foreign,
     did: bought lost found, do: buy collect find, acted: waited arrived, manner: eventually, theme: ticket map pass,
     themes: tickets maps, theme_quality: cheap new, theme_kind: bus train, preposition: at, place: station airport,
     place_quality: busy old}
  - {agent: nurse doctor, agents: nurses doctors, agent_quality: new calm experienced, did: checked examined labeled,
     do: check examine label, acted: worked waited, manner: quietly patiently, theme: sample, themes: samples,
     theme_quality: fresh small, theme_kind: blood tissue, preposition: in, place: lab clinic, place_quality: busy modern}
  - {agent: boy girl child, agents: boys girls children, agent_quality: little happy, did: kicked threw caught,
     do: kick throw catch, acted: played ran, manner: eagerly cheerfully, theme: ball, themes: balls,
     theme_quality: red big, theme_kind: rubber beach, preposition: in, place: park yard, place_quality: sunny muddy}
