import { describe, expect, it } from "vitest";
import { entryHtml, entryMarkdown, plainInMarkdown } from "@/lib/rules/text/chronicle";
import { diceRequestsIn } from "@/lib/rules/text/dice-requests";
import { htmlToDiscord } from "@/lib/rules/text/html-to-discord";
import { renderMarkdown } from "@/lib/rules/text/markdown";
import { mentionsIn, nameKey } from "@/lib/rules/text/mentions";
import {
  lastWords,
  pictureKeysIn,
  plainWordsOf,
  postHtml,
  rollText,
  withoutSpoilers,
} from "@/lib/rules/text/post-html";

const roll = (more = {}) => ({ purpose: "2d6", faces: [3, 5], total: "8", secret: false, ...more });
const html = (text) => renderMarkdown(text).html.trim();
const OUTWARD = 'target="_blank" rel="noreferrer nofollow"';

describe("a forum's marks", () => {
  const SPOILER = '<span class="spoiler" tabindex="0" title="Spoiler">';

  it.each([
    ["[B]a[/b] [i]b[/I] [u]c[/u] [s]d[/s]", "<strong>a</strong> <em>b</em> <u>c</u> <s>d</s>"],
    ["[quote=Old Tom]a[/quote]", '<span class="quoted">a</span>'],
    ["||a|| [spoiler]b[/spoiler]", `${SPOILER}a</span> ${SPOILER}b</span>`],
    ["[b]a [b]b[/b] c[/b]", "<strong>a <strong>b</strong> c</strong>"],
    ["[b]a *b* c[/b]", "<strong>a <em>b</em> c</strong>"],
    ["[b]a [i]b[/b] c[/i]", "<strong>a [i]b</strong> c[/i]"],
    ["[b]a *b[/b] c*", "[b]a <em>b[/b] c</em>"],
    ["*a [b]b* c[/b]", "<em>a [b]b</em> c[/b]"],
    ["[/b]a[/b] `[b]b[/b]`", "[/b]a[/b] <code>[b]b[/b]</code>"],
    [
      "[b][i]a\n\nb\n\nc[/i][/b]",
      [..."abc"].map((text) => `<strong><em>${text}</em></strong>`).join("</p>\n<p>"),
    ],
    ["||a\n\nb||", "||a</p>\n<p>b||"],
  ])("in %j are drawn only in whole pairs", (text, drawn) => expect(html(text)).toBe(`<p>${drawn}</p>`));
});

describe("a link in Markdown", () => {
  it.each([
    ['[a](https://x.test "T & t")', `<a href="https://x.test" title="T &amp; t" ${OUTWARD}>a</a>`],
    [
      "![](http://x.test/p) ![<b>](p)",
      `<a href="http://x.test/p" ${OUTWARD}>Picture</a> <a href="p" ${OUTWARD}>&lt;b&gt;</a>`,
    ],
    ["www.x.test/a", `<a href="http://www.x.test/a" ${OUTWARD}>www.x.test/a</a>`],
    ["she said.It x.com a.www.x.test", "she said.It x.com a.www.x.test"],
    ...["irc:x", "ircs:x", "xmpp:x", "mailto:x", "/a:b", "a?b:c"].map((address) => [
      `[a](${address})`,
      `<a href="${address}" ${OUTWARD}>a</a>`,
    ]),
    ...["[a](ftp:x)", "[a](xhttp:/x)"].map((text) => [text, text]),
  ])("%j opens elsewhere, if it is of a safe kind", (text, drawn) =>
    expect(html(text)).toBe(`<p>${drawn}</p>`),
  );
});

describe("a post", () => {
  const part = (name, text) => `<span class="roll-${name}">${text}</span>`;
  const drawn = (...parts) => `<span class="roll" role="group" aria-label="Roll">${parts.join(" ")}</span>`;
  const PLAIN = drawn(part("name", "2d6"), part("face", 3), part("face", 5), part("total", "= 8"));

  it("has each roll in its sentence, and under it those whose words are gone", () => {
    const marked = roll({ purpose: "d6", label: "<Luck>", hitOn: 5, secret: true, late: true });
    const apart = drawn(
      part("name", "&lt;Luck&gt;: d6"),
      part("face", 3),
      part("hit", 5),
      part("total", "= 8"),
      part("note", "secret"),
      part("note", "added by an edit"),
    );
    expect(postHtml({ body: "Go [[2d6]]!", rolls: [roll()] })).toBe(`<p>Go ${PLAIN}!</p>\n`);
    expect(postHtml({ body: "Go", rolls: [marked, roll()] })).toBe(
      `<p>Go</p>\n<p role="group" aria-label="Other rolls of this post">${apart} ${PLAIN}</p>`,
    );
    expect([roll(), marked].map(rollText)).toEqual([
      "2d6 (3, 5) = 8",
      "<Luck>: d6 (3, 5) = 8, secret, added by an edit",
    ]);
  });

  it("past a limit is shown as it was typed, with the reason", () => {
    const body = ">".repeat(21);
    expect(postHtml({ body, rolls: [] })).toBe(
      `<p class="aside">Shown as plain text. Quotations and lists can be nested at most 20 deep.</p><p>${"&gt;".repeat(21)}</p>`,
    );
    expect(plainWordsOf(body)).toBe(body);
  });

  it("marks the longest name after an @, and none inside a word", () => {
    const mentions = ["Al", "Al B", "C++"].map((name) => ({ name, mine: false }));
    const mention = (name) => `<span class="mention">@${name}</span>`;
    expect(postHtml({ body: "@Al B @C++ @Alf me@Al", rolls: [], mentions })).toBe(
      `<p>${mention("Al B")} ${mention("C++")} @Alf me@Al</p>\n`,
    );
    expect(postHtml({ body: "@ @!", rolls: [] })).toBe("<p>@ @!</p>\n");
  });

  it("links its pictures, and names each once", () => {
    const body = "![A map](picture/k1) ![](picture/k2) ![](picture/k1)";
    expect(pictureKeysIn(body)).toEqual(["k1", "k2"]);
    expect(
      postHtml({ body, rolls: [], pictures: [{ key: "k1", src: "/p?a&b", width: 2, height: 1 }] }),
    ).toContain(
      '<p><a class="picture" href="/p?a&amp;b" target="_blank"><img src="/p?a&amp;b" alt="A map" width="2" height="1" loading="lazy"></a> <em>Picture</em>',
    );
  });

  it.each([
    ["a ||b c|| ||d\ne||", "a (spoiler) ||d\ne||"],
    ["[SPOILER=x]a\nb[/spoiler] c [spoiler]d", "(spoiler) c (spoiler)"],
    ["[spoilers] a", "[spoilers] a"],
  ])("of %j is %j without its spoilers", (text, left) => expect(withoutSpoilers(text)).toBe(left));

  it("in plain words has its links' labels, and ends without half a word or character", () => {
    expect(plainWordsOf('[[Mill|"it"]]\n\n\n- [[Ford]]')).toBe('"it" Ford');
    expect(
      [
        ["one two", 7],
        ["🦊🦊🦊", 3],
        [`${"a".repeat(30)} b`, 25],
      ].map(([text, most]) => lastWords(text, most)),
    ).toEqual(["one two", "…🦊", `…${"a".repeat(23)} b`]);
  });
});

describe("a post on Discord", () => {
  const lines = (body, rolls = [], ...more) =>
    htmlToDiscord(postHtml({ body, rolls, pictures: [{ key: "k", src: "/p" }] }), ...more);

  it.each([
    ["[u]a[/u] ~~b~~", ["__a__ ~~b~~"]],
    ["[b]a [b]b[/b][/b]", ["**a** **b**"]],
    ["[b] a [/b]b", ["**a** b"]],
    ["a  \nb\n\n---\n\nc", ["a", "b", "", "⸻", "", "c"]],
    ["- a\n  b\n- c", ["- a", "b", "- c"]],
    ["1. a\n2. b\n\nc\n\n10. d", ["1. a", "2. b", "", "c", "", "10. d"]],
    ["> - a\n\n###### b", ["> - a", "", "**b**"]],
    ["```\na\nb\n```\nc", ["a", "b", "", "c"]],
    ['![A "map"](picture/k)', ['(A "map": a picture on the site)']],
    ["[a](http://x.test) [b](/here) [](http://y.test)", ["a <http://x.test> b <http://y.test>"]],
    [`[a](${"http://x.test/".padEnd(500, "a")})`, [`a <${"http://x.test/".padEnd(500, "a")}>`]],
    [`[a](${"http://x.test/".padEnd(501, "a")})`, ["a"]],
  ])("keeps what a page shows (%#)", (body, expected) => expect(lines(body)).toEqual(expected));

  it("has its rolls as code, which a label can't break out of", () => {
    expect(lines("Go [[2d6]] now", [roll({ label: "a`|<b" })])).toEqual(["Go `🎲 a''<b: 2d6 3 5 = 8` now"]);
  });

  it("fills each line up to the longest", () =>
    expect(lines("a".repeat(25), [], 10)).toEqual(["a".repeat(10), "a".repeat(10), "a".repeat(5)]));
});

describe("a post in the chronicle", () => {
  const entry = (more) => ({
    voice: "narrator",
    by: "A*a",
    notes: [],
    body: "Hi",
    html: "<p>Hi</p>",
    rolls: [],
    pictures: [],
    ...more,
  });
  const markdown = (more) => entryMarkdown(entry(more), "https://hall.test");

  it.each([
    [{}, "", ""],
    [{ notes: ["<whisper>"] }, "*(\\<whisper\\>)*\n\n", "<header><i>&lt;whisper&gt;</i></header>"],
    [{ voice: "character" }, "**A\\*a**\n\n", "<header><b>A*a</b> </header>"],
    [
      { voice: "table", notes: ["for Ben"] },
      "**A\\*a** *(out of character; for Ben)*\n\n",
      "<header><b>A*a</b> <i>out of character; for Ben</i></header>",
    ],
  ])("with %j is headed by who speaks, and to whom", (more, head, header) => {
    expect([markdown(more), entryHtml(entry(more))]).toEqual([
      `${head}Hi\n\n`,
      `<article class="${more.voice ?? "narrator"}">${header}<p>Hi</p></article>\n`,
    ]);
  });

  it("has the game's own lines as plain quotations, its rolls in bold and its pictures on the site", () => {
    expect(markdown({ voice: "game", body: "A *hit*" })).toBe("> A \\*hit\\*\n\n");
    const rolls = [roll({ label: "$&" }), roll({ purpose: "d4" }), roll({ purpose: "d8" })];
    expect(markdown({ body: "[[2d6]] ![a](picture/k)", rolls, pictures: [{ key: "k", src: "/p" }] })).toBe(
      "**\\[$\\&: 2d6 (3, 5) = 8\\]** ![a](https://hall.test/p)\n\n**\\[d4 (3, 5) = 8\\]** **\\[d8 (3, 5) = 8\\]**\n\n",
    );
    expect(entryHtml(entry({ html: '<img loading="lazy">' }))).toContain("<img>");
  });

  it.each([
    ["<b> </b> <!-- < 3", "&lt;b> &lt;/b> &lt;!-- < 3"],
    ["    a b\n  - c\n  12) d", "a b\n  - c\n  12) d"],
    ["```js\n  <b>\n``` \n<b>", "```js\n  <b>\n``` \n&lt;b>"],
    ["~~~~\n~~~\n````\n~~~~ a\n<b>", "~~~~\n~~~\n````\n~~~~ a\n<b>\n~~~~"],
    ["  ```\n<b> ```", "\\```\n&lt;b> ```"],
    ["```a``` <b>\n``\n~", "\\```a``` &lt;b>\n``\n~"],
    ["[a](javascript:x) [b]: data&colon;x", "[a\\](javascript:x) [b\\]: data&colon;x"],
    [
      "[a](https://x.test) [b](http://x.test) [c](mailto:x) [d](/e:f)",
      "[a](https://x.test) [b](http://x.test) [c](mailto:x) [d](/e:f)",
    ],
  ])("of %j reads elsewhere as it does here", (body, safe) => expect(markdown({ body })).toBe(`${safe}\n\n`));

  it.each([
    ["- a\n\n+ b", "\\- a + b"],
    ["12. a 3. b", "12\\. a 3. b"],
    ["[a]_#", "\\[a\\]\\_\\#"],
  ])("has the name %j as %j", (name, safe) => expect(plainInMarkdown(name)).toBe(safe));
});

describe("a mention's name", () => {
  const called = (text, ...names) =>
    mentionsIn(
      text,
      names.map((name) => ({ name, people: [name] })),
    ).map(({ name, people }) => `${name}: ${people}`);

  it("is compared without case, accents, or the kinds of dash and space", () => {
    expect(nameKey("É‑ß\u00adΟΔΟΣ\t’")).toBe("e-ssοδοσ '");
  });

  it("may be a first word, unless that is somebody's whole name", () => {
    expect([
      called("@old", " Old  Tom"),
      called("@old", "Old Tom", "Old"),
      called("@Old Tom", "Old", "Old Tom"),
    ]).toEqual([["old:  Old  Tom"], ["old: Old"], ["Old Tom: Old Tom"]]);
  });

  it("may run on into a script without spaces, and out of one", () => {
    expect([called("@Al你", "Al"), called("@明x", "明"), called("@\u200b", "")]).toEqual([
      ["Al: Al"],
      ["明: 明"],
      [],
    ]);
  });

  it.each([
    ["  ```\n@Al\n\n@Al", 0],
    ["```\na\n  ```\n@Al", 1],
    ["```\na ```\n@Al", 0],
    ["a ``` b > @Al", 1],
    ["  > @Al", 0],
    ["`a` @Al `b`", 1],
    ["[QUOTE]a\n@Al", 0],
    ["[quote]a[/quote] [quoted] @Al", 1],
  ])("in %j calls %i", (text, count) => expect(called(text, "Al")).toHaveLength(count));
});

describe("table.dice: a request", () => {
  /** Each as the text that it stands in place of, with its dice and label. */
  const asked = (text) =>
    diceRequestsIn(text).map(({ start, end, dice, label, fault }) =>
      [text.slice(start, end), fault ?? dice, label].filter(Boolean).join(" | "),
    );

  it.each([
    ["So /r d6 # Luck  \nNo", "/r d6 # Luck | d6 | Luck"],
    ["/r d6 # ", "/r d6 | d6"],
    ["a\n  /roll for d6 and d8", "d6 | d6", "d8 | d8"],
    ["(/pr (d6+1)*2)", "/pr (d6+1)*2) | (d6+1)*2)"],
    ["!r d20+1  Advantage now", "!r d20+1  Advantage | 2d20kh1+1"],
    ["!r d20 disadvantage", "!r d20 disadvantage | 2d20kl1"],
    ["!r 1d20 advance", "!r 1d20 | 1d20"],
    ["!r 1d20 not adv", "!r 1d20 | 1d20"],
    ["!r 2d20 adv", "!r 2d20 | 2d20"],
    ["!r d200 dis", "!r d200 | d200"],
    ["So !rr 2 d8", "!rr 2 d8 | d8", "!rr 2 d8 | d8"],
    ["!rr 2d8", "!rr 2d8 | 2d8"],
    ["/r 6d6≤2", "/r 6d6≤2 | 6d6≤2"],
    [
      "a [[ - Aim d20 well; d6: ]]",
      "[[ - Aim d20 well; d6: ]] | d20 | Aim   well",
      "[[ - Aim d20 well; d6: ]] | d6",
    ],
    ["[[ D4]] [[D4 luck]]", "[[ D4]] | D4", "[[D4 luck]] | D4 | luck"],
    ["[roll Aim]Room D4[/roll]", "[roll Aim]Room D4[/roll] | D4 | Aim, Room"],
    ["[roll=Aim]lots[/roll]", "[roll=Aim]lots[/roll] | lots | Aim"],
    ["a [[ /r d6]]", "[[ /r d6]] | d6"],
    [
      "[[ (12 d]] [[d  x]] [[12 + 34 ]] [[2+2 cats]] [[Room 2+2]]",
      "[[ (12 d]] |  (12 d",
      "[[12 + 34 ]] | 12 + 34 ",
    ],
    [
      "[dice=Aim] (12d% a",
      "[dice=Aim] (12d% | “[dice=Aim] (12d%” is never closed. Write a roll like [[2d6+1]].",
    ],
    ["/GR", "/GR | “/gr” needs dice after it, such as 2d6+1."],
    ["/sr d6", "/sr | There is no “/sr” here. /gmroll shows a roll to you and the GMs alone."],
    ["!rr 0 d6", "!rr | Repeat a roll 1 to 20 times."],
    [
      `/r d6${" a".repeat(150)} d8`,
      "/r | That line is too long to tell which dice it asks for. Put each roll in [[ ]].",
    ],
    [`/r d6${" a".repeat(200)}`, "/r d6 | d6"],
    ["…½ [[d6]]", "[[d6]] | d6"],
  ])("knows its place in its text (%#)", (text, ...requests) => expect(asked(text)).toEqual(requests));

  it("may be repeated twenty times, and a text is read for a hundred", () => {
    expect(["!rr 20 d6", "[[d6]]".repeat(101)].map((text) => diceRequestsIn(text).length)).toEqual([20, 100]);
  });

  it.each([
    ["  ~~~\n[[d6]]\n~~~~\n[[d8]]", ["d8"]],
    ["````\n```\n[[d6]]", []],
    ["```\n~~~\n[[d6]]", []],
    ["```a``` [[d6]]\n[[d8]]", ["d6", "d8"]],
    ["a ~~~ > [[d6]]\n~\n[[d8]]", ["d6", "d8"]],
    ["  > [[d6]]", []],
    ["``[[d6]]`` [[d8]]", ["d8"]],
    ["[/quote][CODE lang]a [[d6]][/code] [[d8]]", ["d8"]],
  ])("in %j is for %j, outside code and quotations", (text, dice) =>
    expect(diceRequestsIn(text).map((request) => request.dice)).toEqual(dice),
  );
});
