// A slot keeps a place in a text, through Markdown, for something of ours. It is one of Unicode's noncharacters.
const FIRST = 0xfdd0;
const SLOT = /[\ufdd0-\ufdef]/g;

/** There are 32. */
export function slotFor(index: number): string {
  return String.fromCharCode(FIRST + index);
}

export function withoutSlots(text: string): string {
  return text.replace(SLOT, "\ufffd");
}

/** Fills the slots that stand in the HTML's text. One inside a tag, such as in a link's title, is dropped. */
export function fillSlots(html: string, fill: (index: number) => string): string {
  return html.replace(/<[^>]*>|[\ufdd0-\ufdef]/g, (found) =>
    found.length > 1 ? found.replace(SLOT, "") : fill(found.charCodeAt(0) - FIRST),
  );
}
