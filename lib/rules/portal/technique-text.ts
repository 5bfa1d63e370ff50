export interface TypedMode {
  name: string;
  description: string;
}

export interface TypedTechnique {
  name: string;
  modes: TypedMode[];
}

export interface Reading {
  techniques: TypedTechnique[];
  /** Lines count from 1. */
  problems: { line: number; message: string }[];
}

const MAX_NAME = 60;
const BULLET = /^(?:[-*•·–—]|\d{1,2}[.)](?=\s))\s*/;
const EXPECTED = "Write it as “Name > Mode: description”.";

const taken = (list: { name: string }[], name: string): boolean =>
  list.some((each) => each.name.toLowerCase() === name.toLowerCase());

function readMode(text: string, technique: TypedTechnique): string | undefined {
  const colon = text.indexOf(":");
  const name = text.slice(0, Math.max(0, colon)).trim();
  const description = text.slice(colon + 1).trim();
  if (!name) return `A Mode of ${technique.name} needs a name and a colon, as in “Slash: a wide cut”.`;
  if (name.length > MAX_NAME) return `A Mode's name has at most ${MAX_NAME} characters.`;
  if (taken(technique.modes, name)) return `${technique.name} already has a Mode called ${name}.`;
  technique.modes.push({ name, description });
  if (!description) return `Describe ${name} after the colon.`;
}

/** portal.technique-text. A “>” after the first colon is part of a description. */
export function readTechniques(text: string): Reading {
  const reading: Reading = { techniques: [], problems: [] };
  const openedAt: number[] = [];
  const readLine = (content: string, line: number): string | undefined => {
    const arrow = content.split(":", 1)[0]?.indexOf(">") ?? -1;
    const last = reading.techniques.at(-1);
    if (arrow < 0) return last ? readMode(content, last) : `This has no “>”. ${EXPECTED}`;
    const technique = { name: content.slice(0, arrow).trim(), modes: [] };
    const rest = content.slice(arrow + 1).trim();
    if (!technique.name) return `The Technique's name is missing. ${EXPECTED}`;
    if (technique.name.length > MAX_NAME) return `A Technique's name has at most ${MAX_NAME} characters.`;
    if (taken(reading.techniques, technique.name))
      return `There is already a Technique called ${technique.name}.`;
    reading.techniques.push(technique);
    openedAt.push(line);
    return rest ? readMode(rest, technique) : undefined;
  };
  text.split(/\r?\n/).forEach((raw, index) => {
    const content = raw.trim().replace(BULLET, "");
    const message = content && readLine(content, index + 1);
    if (message) reading.problems.push({ line: index + 1, message });
  });
  reading.techniques.forEach(({ name, modes }, index) => {
    const line = openedAt[index] ?? 1;
    if (modes.length > 0 || reading.problems.some((problem) => problem.line === line)) return;
    reading.problems.push({ line, message: `${name} has no Mode. ${EXPECTED}` });
  });
  return reading;
}
