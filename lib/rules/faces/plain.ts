/** The words of a name, without capitals, accents or punctuation. */
export function plainWords(text: string): string[] {
  return text
    .replaceAll("♀", " f ")
    .replaceAll("♂", " m ")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
}

/** What two spellings of one name have in common: "Mr. Mime" and "mr_mime" both give "mrmime". */
export function plainName(text: string): string {
  return plainWords(text).join("");
}
