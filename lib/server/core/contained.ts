import { log } from "./log";
import { refusalIn } from "./refused";

/**
 * Reads one item of a page. A fault in it is logged under the item's id and gives null, so that the rest of the page
 * is still shown. It is only for reading: a change that fails must roll back.
 */
export function contained<T>(item: string, read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (refusalIn(error)) throw error;
    log.error({ err: error, item }, "An item of a page couldn't be read");
    return null;
  }
}
