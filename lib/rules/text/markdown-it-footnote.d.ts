// Its published types are for markdown-it's CommonJS build, and don't fit the module that we import.
declare module "markdown-it-footnote" {
  import type { PluginSimple } from "markdown-it";

  const footnote: PluginSimple;
  export default footnote;
}
