import { describe, expect, it } from "vitest";
import { vetTypedDice } from "@/lib/rules/core/typed-dice";
import { diceRequestsIn } from "@/lib/rules/text/dice-requests";
import { fillSlots } from "@/lib/rules/text/slots";
import { placeRolls } from "@/lib/rules/text/typed-rolls";

const read = (text) =>
  diceRequestsIn(text).map(({ dice, label, secret, fault }) => {
    const { notation, refused } = vetTypedDice(dice);
    return fault ?? refused ?? [notation, label, secret && "(secret)"].filter(Boolean).join(" ");
  });

describe("table.dice in a text", () => {
  it.each([
    ["[[2d6 + 1]] then [[d3]]", "2d6+1", "d3"],
    ["Go!\r\n/r 6d6 ≥ 5 to hit\r\n", "6d6>=5"],
    ["/roll ２ｄ６\u00a0–\u00a01", "2d6-1"],
    ["\t/ROLL\u200b 1D8", "1d8"],
    ["/roll 3d20#Climb", "3d20 Climb"],
    ["/r 1d20+2 # Stealth, at 1d4 paces", "1d20+2 Stealth, at 1d4 paces"],
    ["/roll 2d6 - I hope it hits", "2d6"],
    ["/roll 2d6 - 1d4", "2d6-1d4"],
    ["/roll 2d6.", "2d6"],
    ["/r 2d6 # Climb\rThen she rests.", "2d6 Climb"],
    ["/roll 2d6 1d4", "2d6", "1d4"],
    ["/roll 1d20+5 to hit, 2d6+3 damage", "1d20+5", "2d6+3"],
    ["/roll for luck: d20", "d20"],
    ["/roll 2 d6", "2d6"],
    ["[[2 d 6]]", "2d6"],
    ["/r2d6", "2d6"],
    ["I swing! /roll 1d20 and duck /roll 1d4", "1d20", "1d4"],
    ["/roll 1d20 then [[1d6]]", "1d20", "1d6"],
    ["[[1d20+5 attack]]", "1d20+5 attack"],
    ["[[attack: 1d20]]", "1d20 attack"],
    ["[[1d6[fire]]]", "1d6 fire"],
    ["/r 1d8[slashing] + 1d6 [fire]", "1d8+1d6 slashing, fire"],
    ["[[/r 2d6 # Dodge]]", "2d6 Dodge"],
    ["[[/gmr 2d6]]", "2d6 (secret)"],
    ["/gmroll 2d6", "2d6 (secret)"],
    ["/r 4d6k3", "4d6kh3"],
    ["/r 2d20kl", "2d20kl1"],
    ["/r 4d6dl1", "4d6dl1"],
    ["/r 4d6d1", "4d6dl1"],
    ["!r 4d6pl1", "4d6dl1"],
    ["!r 2d6ro<3", "2d6ro<3"],
    ["!r 8d6mi2", "8d6min2"],
    ["/r 6d6cs>=5", "6d6>=5"],
    ["[[d%]]", "d100"],
    ["[[1d6!]] [[1d6x]] [[1d6e6]]", "1d6!", "1d6!", "1d6!"],
    ["[[(1d6+2)*2]] [[2d6 × 10]] [[2d6 x 10]] [[1d6/2]]", "(1d6+2)*2", "2d6*10", "2d6*10", "1d6/2"],
    ["[[5+1d6]]", "5+1d6"],
    ["!roll 2d6", "2d6"],
    ["!r 1d20+5 adv", "2d20kh1+5"],
    ["!r d20 dis Stealth", "2d20kl1"],
    ["!rr 3 1d8", "1d8", "1d8", "1d8"],
    ["[roll]2d6[/roll]", "2d6"],
    ['[DICE="Jump"]1d20[/dice]', "1d20 Jump"],
    ["[quote]Hm.[/quote] [[d4]] [quote] and [[d6]]", "d4", "d6"],
    ["> She swings.\n[[2d6]]", "2d6"],
  ])("rolls %j", (text, ...rolls) => expect(read(text)).toEqual(rolls));

  it.each([
    "I rolled 2d6 yesterday, see [[The mill]]",
    "We take [[Road 2]] north, past [[1st Street]], [[R2D2]] and [[Room D4]], in [[1066]].",
    "Type `[[2d6]]` to roll, or \\[[2d6]].",
    "```\n/roll 2d6\n```",
    "> She swings. [[2d6]]\n\nNice one!",
    "[quote=Ana]So [quote]no[/quote] [[2d6]][/quote]",
    "Use /roll for that, see /r/pokemon or https://example.org/r 2d6",
    "/r/pokemon is that way. Run!roll 2d6",
    "/rolling hills\n/run 2d6 feet\n/really",
  ])("finds no request in %j", (text) => expect(read(text)).toEqual([]));

  it.each([
    ["/roll", /needs dice/],
    ["/roll 26", /needs dice/],
    ["/roll 2d6 + STR", /number in place of “STR”/],
    ["/r 1d20+@abilities.dex", /number in place of/],
    ["/roll 2d6 +", /can't be rolled/],
    ["/roll 1d20+5>15", /can't be rolled/],
    ["/roll 4dF", /can't be rolled/],
    ["/roll 2d6r<7", /can't be rolled/],
    ["/blindroll 1d20", /\/gmroll shows/],
    ["!rr 500 1d6", /1 to 20 times/],
    ["[[2d6] and on", /never closed/],
    ["[roll]2d6", /never closed/],
    ["[roll]lots[/roll]", /can't be rolled/],
    ["[[2d]]", /can't be rolled/],
    ["[[2x6]]", /can't be rolled/],
    ["[[(1d6+2]]", /can't be rolled/],
    ["[[1d6/0]]", /can't be rolled/],
    ["[[1d6!>0]]", /can't be rolled/],
    ["[[4d6kh0]]", /can't be rolled/],
  ])("names the cause that %j can't be rolled", (text, cause) =>
    expect(read(text)).toEqual([expect.stringMatching(cause)]),
  );
});

describe("a roll's place in its sentence", () => {
  const roll = (purpose, secret = false) => ({ purpose, secret });
  const shown = (body, ...rolls) => {
    const { text, placed } = placeRolls(body, rolls);
    return fillSlots(text, (index) => `{${rolls.indexOf(placed[index])}}`);
  };

  it.each([
    ["I jump [[d20]] and land [[d4]].", [roll("d4"), roll("d20")], "I jump {1} and land {0}."],
    ["/roll 2d6 - I hope it hits", [roll("2d6")], "{0} - I hope it hits"],
    ["/roll 2d6 1d4#Both\nSo.", [roll("2d6"), roll("1d4")], "{0} {1}\nSo."],
    ["!rr 2 d8 arrows", [roll("d8"), roll("d8")], "{0} {1} arrows"],
    ["/gmroll d6\n[[d6]]", [roll("d6")], "/gmroll d6\n{0}"],
    ["\ufdd0 [[d6]]", [roll("d6")], "\ufffd {0}"],
  ])("is found in %j", (body, rolls, expected) => expect(shown(body, ...rolls)).toBe(expected));

  it("is never inside a tag", () =>
    expect(fillSlots('<a title="\ufdd0">\ufdd0</a>', () => "<b>")).toBe('<a title=""><b></a>'));
});
