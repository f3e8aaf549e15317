# What HMM problems are about. A word takes only the tags listed for it, and each sentence's `readings` are
# its true taggings. In `words`, a|b means either; every choice must be sensible under each reading.
words:
  NOUN VERB: >-
    fans coaches watch film films matches games races shows plays cooks nurses guards pilots judges doctors guides
    bears ducks flies fish cook taste smell look sound need love fear drink plant plants water paint paints drinks
    books reports records tests plans answers questions signs tours trains boats ships park land hunt train race
    walk dance work rest sleep swim help study review check test judge guard book record order orders dishes treats
    snacks bites stops waves lights rocks prices costs rates drop rise fall change matter spread bark fly play run
    walks runs talks jokes storms winds hurt visit pack bags boxes maps notes marks grade score bats sail feel
    stay turn leaves flowers bloom spices steps drive win shop school club team farm bank staff market police coach
    state needs demands fears doubts offers reviews checks forecasts studies visits increase increases changes
    plan design designs drains remains trade shops markets parks crowds funds fuel
  NOUN VERB ADJ: light clear mean calm fine fake brown square round cool rival
  NOUN VERB ADJ ADV: fast well back still
  NOUN ADJ: cold sweet green wild young fair safe flat dark kind plain secret local official public expert
  NOUN ADJ ADV: high low deep
  VERB ADJ: warm clean dry slow open free busy dull empty
  ADJ ADV: late early hard daily
  NOUN VERB AUX: can will
  NOUN AUX: might
  NOUN VERB ADP: like
  VERB ADJ ADP: near
  DET: the
  PRON: they we
sentences:
  - {readings: [NOUN VERB], words: ducks|bears|fish swim|sleep|rest}
  - {readings: [NOUN VERB], words: prices|costs|rates rise|fall|drop|change}
  - {readings: [NOUN VERB], words: nurses|pilots|cooks|guards work|train|study|help}
  - {readings: [NOUN VERB], words: boats|ships sail|turn|race}
  - {readings: [NOUN VERB], words: plants|flowers bloom|spread}
  - {readings: [VERB NOUN], words: water plants|flowers}
  - {readings: [VERB NOUN], words: check|review|study reports|records|notes|maps}
  - {readings: [NOUN VERB NOUN], words: fans|coaches|judges watch|film|review|record|love matches|games|races|shows|plays}
  - {readings: [NOUN VERB NOUN], words: cooks|judges taste|smell|order|cook dishes|fish|snacks|treats}
  - {readings: [NOUN VERB NOUN], words: doctors|nurses|pilots|judges check|review|study|need reports|records|tests|notes|plans}
  - {readings: [NOUN VERB NOUN], words: bears|ducks smell|love|like|need fish|water}
  - {readings: [NOUN VERB NOUN], words: guards|guides|pilots check|pack|open|clean|empty bags|boxes}
  - {readings: [NOUN VERB NOUN], words: plants|flowers need|love|like light|water}
  - {readings: [NOUN VERB ADJ], words: drinks|dishes|snacks|treats taste|smell sweet|fine}
  - {readings: [NOUN VERB ADJ], words: plans|answers|questions|reports look|sound fine|fair|clear|dull}
  - {readings: [NOUN VERB ADJ], words: pilots|guards|nurses|guides stay|look|feel|sound calm|cool|busy}
  - {readings: [NOUN VERB ADJ], words: leaves|plants turn|look|stay brown|green|dry}
  - {readings: [ADJ NOUN VERB], words: wild|young|brown bears|ducks|bats hunt|sleep|rest|play}
  - {readings: [ADJ NOUN VERB], words: clear|fair answers|questions|reports help|matter}
  - {readings: [ADJ NOUN VERB], words: high|low|local prices|costs|rates change|matter|rise|fall}
  - {readings: [ADJ NOUN VERB], words: fast|light boats|ships sail|turn|race}
  - {readings: [NOUN VERB ADV], words: prices|costs|rates rise|fall|drop|change fast|daily}
  - {readings: [NOUN VERB ADV], words: nurses|pilots|cooks|guards work|train|study hard|late|daily|well}
  - {readings: [NOUN AUX VERB], words: ducks|bears|fish can|will|might swim|sleep|rest}
  - {readings: [NOUN AUX VERB], words: prices|costs|rates can|will|might rise|fall|drop|change}
  - {readings: [VERB ADJ NOUN], words: order|cook|taste cold|light|sweet|local|warm dishes|snacks|treats}
  - {readings: [NOUN NOUN VERB], words: book|fish|water|train prices|costs rise|fall|drop|change}
  - {readings: [NOUN VERB ADJ NOUN], words: cooks|judges|guides taste|order|love|like cold|light|sweet|warm dishes|snacks|drinks}
  - {readings: [NOUN VERB ADJ NOUN], words: fans|coaches watch|film|love|like fast|fair|wild|local matches|games|races}
  - {readings: [NOUN VERB ADJ NOUN], words: doctors|judges|pilots need|like|love clear|plain answers|reports|notes}
  - {readings: [ADJ NOUN VERB NOUN], words: wild|young|brown bears|ducks smell|love|need fish|water}
  - {readings: [ADJ NOUN VERB NOUN], words: busy|calm|young|local nurses|doctors|judges check|review|study reports|records|tests}
  - {readings: [ADJ NOUN VERB NOUN], words: green|young|wild plants need|love light|water}
  - {readings: [ADJ NOUN VERB ADJ], words: cold|warm|light drinks|dishes|snacks taste|smell sweet|fine}
  - {readings: [NOUN AUX VERB NOUN], words: fans|coaches|judges can|will|might watch|film|review matches|games|races|shows}
  - {readings: [NOUN AUX VERB NOUN], words: guards|pilots|guides can|will|might check|pack|open bags|boxes}
  - {readings: [NOUN NOUN VERB ADV], words: book|fish|water|train prices|costs rise|fall|drop|change fast|daily}
  - {readings: [NOUN VERB ADP NOUN], words: ducks|fish swim|rest|sleep|play near boats|ships|rocks}
  - {readings: [NOUN NOUN VERB NOUN], words: train|park guards check|need|study maps|plans|notes}
  - {readings: [DET NOUN VERB NOUN], words: the cooks|judges taste|smell|order|cook dishes|fish|snacks}
  # Sentences with two readings, many of them as headlines. Knowing English does not tell which an HMM will choose.
  - {readings: [NOUN VERB NOUN, NOUN NOUN VERB], words: school|club|team|farm|bank needs|plans change}
  - {readings: [NOUN VERB NOUN, NOUN NOUN VERB], words: staff|market demands|fears change|increase|rise}
  - {readings: [NOUN VERB NOUN, NOUN NOUN VERB], words: bank|school|shop|club offers help|work}
  - {readings: [NOUN VERB NOUN, NOUN NOUN VERB], words: team|staff|state reviews|checks|tests work}
  - {readings: [NOUN VERB NOUN, NOUN NOUN VERB], words: bank|farm|shop|state reports|forecasts rise|fall|drop|increase}
  - {readings: [VERB NOUN VERB, NOUN NOUN VERB], words: watch prices|costs rise|fall|drop|change}
  - {readings: [VERB NOUN NOUN, NOUN NOUN VERB], words: study|review|test plan|design changes}
  - {readings: [NOUN VERB NOUN, ADJ NOUN VERB], words: official|rival|local|public plans|demands|fears change|increase}
  - {readings: [NOUN VERB NOUN, ADJ NOUN VERB], words: expert|official|rival|local offers help|work}
  - {readings: [NOUN VERB NOUN, ADJ NOUN VERB], words: expert|official reviews|checks|tests|studies work}
  - {readings: [NOUN VERB NOUN, ADJ NOUN VERB], words: expert|official reports|forecasts rise|fall|drop|increase}
  - {readings: [VERB NOUN NOUN, ADJ NOUN VERB], words: clean|clear water drains}
  - {readings: [VERB NOUN NOUN, ADJ NOUN VERB], words: clean|empty train|coach stops}
  - {readings: [VERB NOUN NOUN, ADJ NOUN VERB], words: slow market|trade changes|increases}
  - {readings: [NOUN VERB ADJ, NOUN NOUN VERB], words: plant|fish remains dry|cool|warm}
  - {readings: [NOUN VERB NOUN, VERB ADJ NOUN], words: staff|police open|empty shops|markets|parks}
  - {readings: [NOUN VERB NOUN, NOUN AUX VERB], words: cooks|guides|guards|pilots can fish}
  - {readings: [NOUN VERB ADJ NOUN, ADJ NOUN VERB NOUN], words: official|expert|rival visits|answers calm fans|crowds}
  - {readings: [NOUN VERB ADJ NOUN, ADJ NOUN VERB NOUN], words: official|expert checks|tests slow trains|boats|ships}
  - {readings: [NOUN VERB ADJ NOUN, ADJ NOUN VERB NOUN], words: official|expert checks|reviews clear plans|designs}
  - {readings: [NOUN VERB ADJ NOUN, NOUN NOUN VERB NOUN], words: guard|state checks|stops slow trains|boats|ships}
  - {readings: [NOUN VERB ADJ NOUN, NOUN NOUN VERB NOUN], words: coach|team visits|answers calm fans|crowds}
  - {readings: [NOUN VERB ADJ NOUN, NOUN NOUN VERB NOUN], words: state plans open|free markets}
  - {readings: [NOUN VERB NOUN NOUN, ADJ NOUN VERB NOUN], words: official|expert|rival reports fuel fears|doubts}
  - {readings: [NOUN VERB NOUN NOUN, ADJ NOUN VERB NOUN], words: official|expert reviews|checks test plans|designs}
  - {readings: [NOUN VERB NOUN NOUN, VERB ADJ NOUN NOUN], words: staff|police open|empty fish|book|farm shops|markets}
# Transitions that are rare in English get at most 0.2.
unlikely: [DET DET, DET VERB, DET </s>, AUX AUX, AUX NOUN, ADP ADP, ADP VERB, ADP </s>, ADJ VERB, VERB VERB, VERB AUX,
  ADV NOUN, <s> AUX, <s> ADP, NOUN DET]
# Each state is listed with its most likely observation.
stories:
  - text: Each day is HOT or COLD. You cannot see the weather, only how many ice creams a friend eats that day.
    states: {HOT: "3", COLD: "1"}
    observations: 1 2 3
  - text: Each day is SUNNY or RAINY. You cannot see the weather, only what a friend does that day.
    states: {SUNNY: walk, RAINY: read}
    observations: walk shop read
  - text: Each day a patient is WELL or ILL. You know only how the patient says they feel.
    states: {WELL: fine, ILL: dizzy}
    observations: fine tired dizzy
  - text: Each hour a cat is HUNGRY or FULL. You know only what it does.
    states: {HUNGRY: meow, FULL: sleep}
    observations: meow play sleep
  - text: Each day is SUNNY, CLOUDY or RAINY. You cannot see the weather, only what a colleague carries in.
    states: {SUNNY: hat, CLOUDY: coat, RAINY: umbrella}
    observations: hat coat umbrella
  - text: Each day is HOT, MILD or COLD. You cannot see the weather, only what a friend drinks that day.
    states: {HOT: juice, MILD: tea, COLD: cocoa}
    observations: juice tea cocoa
# Markov chains, whose states are seen.
chains:
  - {text: A Markov chain models the weather from one day to the next., states: SUN RAIN}
  - {text: A Markov chain models whether each letter of a text is a vowel (V) or a consonant (C)., states: V C}
  - {text: A Markov chain models the language of each sentence that a bilingual speaker says., states: Welsh English}
  - {text: A Markov chain models the weather from one day to the next., states: HOT MILD COLD}
  - {text: A Markov chain models the weather from one day to the next., states: SUN CLOUD RAIN}
  - {text: A Markov chain models who says each sentence in a meeting., states: Ana Ben Chen}
  - {text: A Markov chain models the kind of each sentence in a conversation., states: ASK TELL AGREE}
  - {text: A Markov chain models how a student gets to class each day., states: BUS BIKE WALK}
  - {text: A Markov chain models the section of each article that a reader opens., states: NEWS SPORT ARTS}
# Tagged corpora, a theme to each. Within a theme some words occur with two tags.
corpora:
  - - we|they/PRON fish|swim/VERB
    - we|they/PRON cook|like/VERB the/DET fish/NOUN
    - the|a/DET cook/NOUN likes|buys/VERB fish/NOUN
    - fish|ducks/NOUN swim/VERB
    - cook/VERB the/DET fish|rice/NOUN
    - the|a/DET cook/NOUN buys/VERB the/DET rice|fish/NOUN
    - people/NOUN fish|cook/VERB
    - people/NOUN like|cook/VERB fish|rice/NOUN
  - - we|they/PRON book/VERB the|a/DET room|table/NOUN
    - we|they/PRON read|order/VERB the|a/DET book/NOUN
    - book/VERB the|a/DET room|table/NOUN
    - the/DET book|order/NOUN arrived/VERB
    - guests/NOUN book/VERB rooms/NOUN
    - guests/NOUN order/VERB tea/NOUN
    - guests/NOUN read|arrived/VERB
    - cancel/VERB the/DET order/NOUN
  - - we|they/PRON water/VERB the/DET plants|trees/NOUN
    - plants|trees/NOUN need/VERB water|light/NOUN
    - the/DET plants|trees/NOUN grow/VERB
    - she|he/PRON plants/VERB trees/NOUN
    - water/VERB the/DET plants|trees/NOUN
    - we|they/PRON need/VERB water/NOUN
    - farmers/NOUN water|grow/VERB plants|trees/NOUN
    - the/DET water/NOUN helps/VERB
  - - we|they/PRON watch/VERB the|a/DET play|film/NOUN
    - children/NOUN play|watch/VERB
    - the/DET children/NOUN play|watch/VERB games/NOUN
    - we|they/PRON film/VERB the/DET play|children/NOUN
    - the/DET play|film/NOUN ended/VERB
    - watch/VERB the/DET film|play/NOUN
    - we|they/PRON play/VERB games/NOUN
    - the/DET watch/NOUN stopped/VERB
  - - we|they/PRON walk|train/VERB the/DET dog|dogs/NOUN
    - the|a/DET train/NOUN stopped|left/VERB
    - dogs/NOUN need|like/VERB a/DET walk/NOUN
    - we|they/PRON walk|train|left/VERB
    - we|they/PRON missed/VERB the/DET train|walk/NOUN
    - walk|train/VERB the/DET dog/NOUN
    - people/NOUN walk|train/VERB dogs/NOUN
    - the/DET walk/NOUN ended/VERB
  - - we|they/PRON test|answer/VERB students/NOUN
    - students/NOUN answer/VERB the|a/DET question/NOUN
    - the/DET test/NOUN ended/VERB
    - teachers/NOUN question|test/VERB students/NOUN
    - we|they/PRON know|question/VERB the/DET answer/NOUN
    - answer/VERB the/DET question/NOUN
    - students/NOUN passed/VERB the|a/DET test/NOUN
    - teachers|students/NOUN answer/VERB
