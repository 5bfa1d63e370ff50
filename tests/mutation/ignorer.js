// Stryker can be given ranges to mutate, but matches each against every file, which takes minutes for a thousand.
import { commonTokens, declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { drawnIn, fromRoot } from "./sample.js";

/** Babel counts lines from 1, and Stryker from 0. */
const compare = (babel, stryker) => babel.line - 1 - stryker.line || babel.column - stryker.column;

/** Leaves alone all code that holds no drawn mutant, so that it runs at full speed. */
class UndrawnIgnorer {
  static inject = [commonTokens.options];

  constructor({ sample }) {
    this.drawn = drawnIn(sample.folder);
  }

  shouldIgnore({ node: { loc }, hub }) {
    if (!loc || !hub) return;
    const here = fromRoot(hub.file.opts.filename);
    const holds = ({ file, location: { start, end } }) =>
      file === here && compare(loc.start, start) <= 0 && compare(loc.end, end) >= 0;
    if (!this.drawn.some(holds)) return "Not drawn";
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.Ignore, "undrawn", UndrawnIgnorer)];
