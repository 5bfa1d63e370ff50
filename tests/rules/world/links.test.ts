import { describe, expect, it } from "vitest";
import { fillLinks, linkKey, linksTo, linkTo, rewriteLinks } from "@/lib/rules/world/links";
import { ancestorsOf, outline } from "@/lib/rules/world/page";
import { linkAt } from "@/lib/rules/world/typing";

const drawn = ({ name, label }) => `{${name}/${label}}`;

describe("a link", () => {
  it.each([
    ["[[ Old Mill | the mill|house ]]", "{Old Mill/the mill|house}"],
    ["[[Mill\\|it]]", "{Mill/it}"],
    ["[[Mill|]]", "{Mill/undefined}"],
    ["[[|it]]", "[[|it]]"],
    ["[[2d6]]", "[[2d6]]"],
    ["`[[Mill]]`", "`[[Mill]]`"],
    ["```\n[[A]]\n```\n[[B]]", "```\n[[A]]\n```\n{B/undefined}"],
  ])("in the Markdown %j is read as %j", (text, read) => expect(rewriteLinks(text, drawn)).toBe(read));

  it.each([
    ["<p>[[Salt &amp; &quot;Ash&quot;|&lt;it&gt;]]</p>", '<p>{Salt & "Ash"/<it>}</p>'],
    ...['<a href="x">[[A]]</a>', "<code>[[A]]</code>", '<img alt="[[A]]">', "[[1d6]]", "Plain"].map(
      (html) => [html, html],
    ),
  ])("in the HTML %j is drawn as %j", (html, filled) => expect(fillLinks(html, drawn)).toBe(filled));

  it.each([
    ["Old Mill", "[[Old Mill]]"],
    ["[The] *Mill*|", "[[The Mill]]"],
    ["2d6", undefined],
    ["**", undefined],
  ])("to %j is written %j", (name, link) => expect(linkTo(name)).toBe(link));

  it("is found by its name, among others", () => {
    const text = "[[Old Mill|here]] and [[Ford]]";
    expect(["old mill", "ford", "here"].map((key) => linksTo(text, key))).toEqual([true, true, false]);
    expect([" Old-Míll ", " ?! "].map(linkKey)).toEqual(["old mill", "?!"]);
  });

  it.each([
    ["See [[Ol^", { start: 4, end: 8, typed: "Ol" }],
    ["[[Ol^d Mill]] now", { start: 0, end: 12, typed: "Ol" }],
    ["[[^ and [[B]]", { start: 0, end: 2, typed: "" }],
    ["[[12 Oaks^", { start: 0, end: 9, typed: "12 Oaks" }],
    ["[[Room d4^", { start: 0, end: 9, typed: "Room d4" }],
    [`.. [[${"a".repeat(60)}^`, { start: 3, end: 65, typed: "a".repeat(60) }],
    ...[`[[${"a".repeat(61)}^`, "[[A]] b^", "[[A|b^", "[[ /r^", "[[12d6^", "[[d2^", "[[12^", "[[12d^"].map(
      (text) => [text, undefined],
    ),
  ])("that is being typed at the ^ of %j is %j", (text, link) =>
    expect(linkAt(text.replace("^", ""), text.indexOf("^"))).toEqual(link),
  );
});

describe("pages inside pages", () => {
  it("have their ancestors nearest first, and a ring is walked once", () => {
    expect(ancestorsOf("a", (id) => ({ a: "b", b: "c" })[id])).toEqual(["b", "c"]);
    expect(ancestorsOf("a", (id) => ({ a: "b", b: "a" })[id])).toEqual(["b"]);
  });

  it("are outlined in their order, with one whose parent is unknown last", () => {
    const pages = [
      ["lost", "hidden"],
      ["inn", "town"],
      ["town", null],
      ["mill", "town"],
      ["cellar", "inn"],
    ].map(([id, parentId]) => ({ id, parentId }));
    expect(outline(pages).map(({ id, depth }) => `${depth} ${id}`)).toEqual([
      "0 town",
      "1 inn",
      "2 cellar",
      "1 mill",
      "0 lost",
    ]);
  });
});
