import type { KnownSpecies } from "../core/likeness";
import { plainName } from "../faces/plain";
import type { Form } from "./form";

/** Model-labelled: well-known forms whose names give no hint in English, by how the name ends. */
export const FORM_EMBLEMS = Object.entries({
  agumon: "velociraptor",
  angemon: "angel-wings",
  angewomon: "angel-wings",
  biyomon: "sparrow",
  birdramon: "condor-emblem",
  devimon: "devil-mask",
  gabumon: "horned-reptile",
  garudamon: "kenku-head",
  garurumon: "direwolf",
  gomamon: "juggling-seal",
  greymon: "dinosaur-rex",
  growlmon: "dinosaur-rex",
  guilmon: "velociraptor",
  ikkakumon: "walrus-head",
  kabuterimon: "scarab-beetle",
  kuwagamon: "insect-jaws",
  kyubimon: "fox-tail",
  lopmon: "rabbit-head",
  myotismon: "vampire-dracula",
  numemon: "grasping-slug",
  palmon: "flower-hat",
  patamon: "swamp-bat",
  renamon: "fox-head",
  seadramon: "sea-serpent",
  tentomon: "ladybug",
  terriermon: "rabbit-head",
  togemon: "cactus",
  veemon: "horned-reptile",
  dramon: "dragon-head",
});

export function formLikeness({ name, flyer }: Form): KnownSpecies {
  const emblem = FORM_EMBLEMS.find(([ending]) => plainName(name).endsWith(ending))?.[1];
  return { species: name, emblem, words: flyer ? ["wing"] : [] };
}
