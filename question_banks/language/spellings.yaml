# Words for the problems on characters.
# For edit distance, by length. They keep to common letters, so that many pairs align in an interesting way.
words:
  3: ace act age aid air ale ant ape arc are arm art ash ate car cat den die dot ear eat end era hat hen ice lap let lid
     lie lip lot man map mat men net nut oar oat oil one ore pan pat pea pen pet pie pin pit pot ran rat red rod rot sat
     sea set sir sit son tan tap tar tea ten tie tin tip toe ton top
  4: acre aide airs ants arts ante care cars cart case cast cats cent coal coat code cone core corn cost dare dart date
     deal dear dent dial dice diet dine dirt dose drip earn ears east eats edit hair hare hate heal hear heat hero hint
     hire hole horn hose host idea iron item lace lane last late lead lean lens lent liar lies line lion list load loan
     lose lost made mail main male mare mast mate meal mean meat melt mile mine mint more most name near neat nest nets
     nice nose note oars oats once open oral pace paid pain pair pale pane part past pear pest pets pier pile pine pint
     plan plot poet pole pore port pose post race raid rail rain rare rate rats read real rent rest rice ride ripe rise
     road role rope rose sail sale salt same sand sane scan scar seal seat sent side site slip slot snap soap soar soil
     sole sore sort span spin spot star stem step stir stop tail tale tame tape team tear tend tens tent term test tide
     tied ties tile time tire toad toes tone torn trap tree trim trip
  5: actor adore alert alien alone alter arise arose aside atone cadet caret carts caste cater cedar cents chain chair
     chart chase cheat chest claim clean clear close coast coral crane crate cream crest dance dares darts dates deals
     dealt diner drain dream dried earth elite enter erase haste heart hoist horse hotel ideal inert inlet irate items
     lance laser later learn lease least lemon liner lines loser medal melon merit metal miner minor model motel nails
     names noise north notes ocean older onset opera paint pairs panel paper parse parts paste pearl pedal petal piano
     place plain plane plant plate poets point polar ports price pride print prose raise ranch rates ratio react realm
     reset resin rinse risen roast ropes saint salon scale scare scent score shade share shine shirt shore short since
     siren slate slice slide slope smart smile snail snare snore solar sonar space spare spear spent spice spine spite
     spore sport stain stair stale stamp stand stare start state steal steam stern stone store storm strap strip tales
     taper taste teach teams tears tenor terms tides tiles timer tired toast tones trace trade trail train tread treat
     trend trial tried
  6: action actors alerts almost alpine altars answer arrest artist ascent aspect assert attire cancel candle canoes carpet
     carrot carton castle cellar center cereal chapel charts chosen cinema claims client closer closet coarse coasts
     corner cradle crates create credit crease dancer dealer debate decent denial dental desert detail dinner direct
     dreams editor elapse entire errand escape estate header healer hearts heater hermit horses hostel hotels
     ideals insect insert inside intern island leader learns lemons lesson letter linear lining listen litter loader
     marine master matter medals melons mental mentor metals meteor mister modern molten nation nearer nectar normal
     notice oceans orient paints palace panels parcel parent parrot parser pastel pastor patent patrol pearls pencil
     period permit person petals pirate pistol places planes planet plants plates please points polite portal poster
     praise priest prince prints prison raisin ration reader reason recent recipe remain remote rental repair repeat
     report resist resort retail retain roster sailor salmon salted sample scales scared scores screen script sealed
     search season second secret sector senate senior sermon shared silent simple sister smiles social sorted
     spider spiral splint sprint staple stared starch states stolen stones stored strain strand stream street stride
     stripe tailor talent tender tennis thread throne tinsel toilet traces trader trails trains travel treats trends
# For byte-pair encoding: every stem of a family takes every ending, where a hyphen is no ending.
families:
  - {stems: low slow new near neat clean clear lean old cold bold tall small soft short smart sweet steep deep cheap fast
       dear mean warm calm hard dark, endings: '- er est'}
  - {stems: play pray stay spray paint print plant point rest test heat treat seat train rain talk walk stack pack start
       chart land hand lift list, endings: '- s ed ing'}
  - {stems: read lead speak sing bank farm hunt help paint print work lend send mend own earn learn clean,
     endings: '- s er ers ing'}
