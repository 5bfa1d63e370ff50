import extract from "./all.json" with { type: "json" };
import { readExtract } from "./dex";

/** voltage.dex: every generation. A browser fetches it only under that house rule, and only to build a Pokémon. */
export const FULL_DEX = readExtract(extract);
