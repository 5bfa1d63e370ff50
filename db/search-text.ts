import type Database from "better-sqlite3";

/** Accents, and the vowel points of Hebrew and Arabic, which writers put in or leave out. */
const OPTIONAL_MARKS =
  /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f\u0670\u00ad\u200b-\u200d]/g;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** As search compares: no case and no accents, and "ß" is "ss". */
export function folded(text: string): string {
  const plain = text.normalize("NFKD").replace(OPTIONAL_MARKS, "").toLowerCase();
  return plain.replace(/ß/g, "ss").replace(/ς/g, "σ").normalize("NFC");
}

/** As the index holds it. In a script without spaces each character is a word, so that any run of them is a phrase. */
export function searchText(text: string): string {
  return folded(text).replace(UNSPACED, " $& ");
}

/** The triggers that index posts call this, so a connection can't write a post without it. */
export function teachSearch(client: Database.Database): Database.Database {
  return client.function("search_text", { deterministic: true }, (text) => searchText(String(text)));
}
