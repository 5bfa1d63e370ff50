/** The start of links that leave the site. Without it, pages use the address that the browser is at. */
export function publicOrigin(): string | null {
  return process.env.PUBLIC_URL?.replace(/\/+$/, "") || null;
}

/** Only an address on this site. */
export const localPath = (path: unknown): string =>
  typeof path === "string" && /^\/(\w[\w/?=&%.-]*)?$/.test(path) ? path : "/";
