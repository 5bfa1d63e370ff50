export const TRAINER = `Name: Zoë Quill
Goal: Chart the salt marshes
Belief: Tides keep their word
Fear: Fog
Major Trait: Punter 3 (poling, reading currents, mending nets)
Minor Trait: Singer 1 (shanties)
Qualities: Watchful
Items: Tide table
Voltage: 5`;

export const POKEMON = `Name: Puddle
Level: 5
Species: Mudkip
Type: Water/Ground
Loyalty: Friendly
Demeanor: Sunny
Need: Mud
Quirk: Sleeps in boots
Weak: Grass, Ice, Dragon
Resist: Fire, Poison, Rock, Steel, Electric
Moves: Water Gun (Special, Water, Ranged), Growl (Status, Normal, Harassing (Attack))
Assists: Swim 1
HP - 8 At - 1 Df - 2
Sp - 2 SA - 3 SD - 2`;

export const TRAVELLER = `Name: Ivo Brandt
Info: 51, stooped
Background: A clockmaker who fell through the back of a clock.
Stats: Health 11, Speed 9, Stamina 10
Techniques:
Mainspring > Lash: A steel ribbon whips out.
Coil: It wraps a limb.
Loupe > Study: He finds the weak joint.
Inventory: Tweezers, oil can`;
