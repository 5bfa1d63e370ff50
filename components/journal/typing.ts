/** Types over a stretch of a box, so that the browser's own undo takes it back. */
export function typeInto(
  box: HTMLTextAreaElement,
  text: string,
  start = box.selectionStart,
  end = box.selectionEnd,
): void {
  box.focus();
  box.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}

/** Puts marks around the marked words, or around `sample`, and leaves those marked. */
export function wrap(box: HTMLTextAreaElement, open: string, close: string, sample: string): void {
  const marked = box.value.slice(box.selectionStart, box.selectionEnd);
  // A mark that is followed by a space isn't one.
  const words = marked.trim();
  const start = box.selectionStart + (words ? marked.indexOf(words) : marked.length);
  typeInto(box, open + (words || sample) + close, start, start + words.length);
  box.setSelectionRange(start + open.length, start + open.length + (words || sample).length);
}

export function quoteLines(box: HTMLTextAreaElement): void {
  const start = box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
  typeInto(box, box.value.slice(start, box.selectionEnd).replace(/^/gm, "> "), start);
}

/** With a space or a blank line before it, if it needs one. */
export function typeApart(box: HTMLTextAreaElement, text: string, gap: " " | "\n\n"): void {
  const before = box.value.slice(0, box.selectionEnd);
  const apart = before === "" || (gap === " " ? /\s$/.test(before) : before.endsWith(gap));
  typeInto(box, (apart ? "" : gap) + text, box.selectionEnd);
}
