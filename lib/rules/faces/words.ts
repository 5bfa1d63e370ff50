// Model-labelled. Each entry is an emblem, and then the words that call it up.

/** What a thing is. */
export const CREATURES = `
alien-stare alien; angel-wings angel seraph; ant ant; anubis jackal; armadillo armadillo; axolotl axolotl;
badger badger weasel ferret stoat; bat bat; bear-head bear ursa grizzly; beaver beaver otter; bee bee buzz; bison bison buffalo;
boar boar hog; bull bull ox; butterfly butterfly moth flutter; camel camel; cat cat kitten kitty neko gato;
caterpillar caterpillar grub larva; centaur centaur; centipede centipede; chicken chick hen; cobra cobra naga;
cow cow calf; crab crab; cricket cricket hopper locust; croc-jaws croc gator; cyclops cyclops; deer deer fawn doe;
devil-mask devil demon fiend; dinosaur-rex dino saur rex tyranno; djinn djinn genie; dolphin dolphin; donkey donkey mule;
dove dove pigeon; dragon-head dragon drake draco; dragonfly dragonfly; duck duck; eagle-head eagle hawk falcon;
eel eel; elephant elephant phant; fairy fairy pixie sprite fae; fox-head fox vixen kitsune;
frog frog toad croak; gargoyle gargoyle; gecko gecko lizard; ghost ghost spook phantom spirit; goat goat;
goblin-head goblin gremlin kobold; goose goose; gorilla gorilla ape kong; griffin-symbol griffin gryphon; harpy harpy;
hedgehog hedgehog; heron heron crane stork; horse-head horse pony mare steed; hound hound dog mutt; hydra hydra;
hyena-head hyena; imp imp; jellyfish jellyfish jelly; kangaroo kangaroo; koala koala; ladybug ladybug ladybird;
lion lion leo; lynx-head lynx; mammoth mammoth; manta-ray manta; mermaid mermaid siren; mimic-chest mimic;
minotaur minotaur; mole mole; monkey monkey chimp; mummy-head mummy; mushroom-gills mushroom shroom fungus spore toadstool;
octopus octopus octo kraken; ogre ogre; orc-head orc; owl owl hoot; panda panda; parrot-head parrot; pegasus pegasus;
penguin penguin; pig pig swine; praying-mantis mantis; rabbit rabbit bunny bun hare; raccoon-head raccoon tanuki; rat rat;
raven raven crow; rhinoceros-horn rhino; robot-golem robot mech droid automaton android bot; rock-golem golem;
rooster rooster; salamander salamander newt; sasquatch yeti sasquatch; scarab-beetle beetle scarab bug;
scarecrow scarecrow; scorpion scorpion; sea-serpent serpent wyrm leviathan; seahorse seahorse; seated-mouse mouse mice;
shambling-zombie zombie ghoul; shark-jaws shark; sheep sheep lamb ram; shrimp shrimp prawn lobster; sitting-dog pup puppy;
skeleton skeleton; slime slime ooze blob goo; sloth sloth; snail snail slug; snake snake viper adder python coil;
sparrow bird sparrow finch; spectre wraith spectre specter; sperm-whale whale; spider-alt spider arachn; squid squid;
squirrel squirrel; stag-head stag elk moose; swan swan; tiger-head tiger; tree-face treant ent; troll troll;
tropical-fish fish koi carp; turtle turtle tortoise; unicorn unicorn; vampire-dracula vampire; velociraptor raptor;
vulture vulture; walrus-head walrus; wasp-sting wasp hornet; werewolf werewolf; wolf-head wolf wolves lupus;
worm-mouth worm; wyvern wyvern; condor-emblem phoenix`;

/** What it does, for a creature or a person. */
export const CALLINGS = `
bandit bandit thug robber; barbarian barbarian; black-knight-helm knight paladin; bowman archer; brutal-helm soldier warrior;
cultist cultist; hooded-assassin assassin; ninja-head ninja; old-king king emperor; pirate-captain pirate;
queen-crown queen empress princess; robot-golem warden sentinel; visored-helm guard; witch-face witch hag;
wizard-face wizard mage sorcerer`;

/** Kinds of opponent that are no ordinary person. In a creature's own name they say too little. */
export const FOES = `
wolf-howl beast; ogre brute; robot-golem construct; hooded-assassin stalker; wizard-face caster`;

/** What it has, or is made of. */
export const FEATURES = `
bestial-fangs fang maw jaw bite tooth; bird-claw talon; boar-tusks tusk; cactus cactus; cannon cannon;
carnivorous-plant bramble thorn nettle vine briar; crab-claw pinch pincer; crystal-growth crystal quartz gem;
daemon-skull skull bone fear dread; eagle-emblem gust gale squall wind air sky; evil-bat dusk night shadow shade dark;
feathered-wing feather quill; wyvern wing; frog leap; ice-golem ice frost snow hail;
ifrit fire flame cinder cind ember blaze pyr ash; horned-reptile horn; mole shovel burrow dig;
monster-grasp claw; octoman tentacle; rabbit-head cute; robot-antennas scrap rivet metal iron steel brass gear tech artificial;
rock-golem rock stone pebble cobble cairn boulder flint earth; sea-creature water tide aqua wave puddle soak;
shambling-mound moss leaf verdant swamp fen; spark-spirit spark static volt thunder bolt zap;
spectre fog mist; spiked-shell shell; spiked-tail tail; gooey-daemon vile filth venom toxic; wolf-howl beast howl sound;
fairy light glim glow whimsy`;

/** For a creature of which nothing else can be told. */
export const ANY_CREATURE =
  "horned-reptile imp gargoyle gecko fish-monster velociraptor direwolf bully-minion troglodyte sea-dragon wyvern salamander".split(
    " ",
  );
