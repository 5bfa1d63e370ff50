import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { describe, expect, it } from "vitest";
import { render } from "@/lib/rules/text/rows";

const NAMES = [
  "**Bo**",
  "_Bo_ ~~x~~",
  "`Bo`",
  "<b>Bo</b>",
  "# Bo",
  "> Bo",
  "- Bo",
  "1. Bo",
  "&amp;",
  "![a](b)",
  "a\\*b",
  "===",
];

describe("a name that holds markup", () => {
  it.each(NAMES)("stays text in Markdown: %s", (name) => {
    const [text] = render([{ label: name, text: "hits" }, { text: name }], "markdown");
    const plain = renderToStaticMarkup(name);
    expect(renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, text))).toBe(
      `<p><strong>${plain}:</strong> hits<br/>\n${plain}</p>`,
    );
  });

  it("opens no tag in BBCode", () => {
    const [text] = render([{ label: "[/b][url=x]Bo", text: "[img]y[/img]" }], "bbcode");
    expect(text.match(/\[\/?\w+/g)).toEqual(["[b", "[/b"]);
    expect(text.replaceAll("\u200b", "")).toBe("[b][/b][url=x]Bo:[/b] [img]y[/img]");
  });

  it("neither formats, mentions nor starts a line of its own on Discord", () => {
    expect(render([{ label: "**Bo", text: "||<@1>||\n# big" }], "discord")).toEqual([
      String.raw`**\*\*Bo:** \|\|\<\@1\>\|\| # big`,
    ]);
  });
});
