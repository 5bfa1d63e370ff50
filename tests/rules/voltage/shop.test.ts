import { describe, expect, it } from "vitest";
import { refuse } from "@/lib/rules/core/refusal";
import { voltage } from "@/lib/rules/voltage";
import { shopFor } from "@/lib/rules/voltage/campaign/shop";
import { pokemonUpgrades, trainerUpgrades } from "@/lib/rules/voltage/campaign/upgrades";
import { ANA, GM } from "../../support/memory";
import { NOEMIE, WICK } from "./campaign";
import { monster, trainer, valley } from "./valley";

const [CAVER, COOK] = NOEMIE.traits;
const WORN = {
  traits: [CAVER, { ...COOK, rank: 2, damage: 1 }],
  qualities: [
    { name: "Calm", disabled: false },
    { name: "Patient", disabled: true },
  ],
};
const hurt = (hp) => ({ damage: { ...WICK.damage, hp } });

function shop(wagerFor = []) {
  const campaign = valley();
  campaign.edit("noemie", WORN);
  campaign.award("experience", "sheet:wick", 3);
  campaign.deed("downtime", { open: true, wagerFor });
  const order = (sheetId, upgrade, more = {}, person = ANA) => [
    "buy",
    { sheetId, upgrade, post: "We train.", ...more },
    person,
  ];
  return Object.assign(campaign, {
    order,
    buy: (...given) => campaign.deed(...order(...given)).effects,
    shelf: (id) => shopFor(campaign.world.sheet(id), campaign.world),
    win: (id, more = {}) =>
      campaign.put("wagerWin", id, { trainerId: "noemie", attempt: "Find a teacher", downtime: 1, ...more }),
    reverse: (entry) => voltage.paidFor(entry, campaign.world).reverse("A slip"),
  });
}

describe("what is on offer", () => {
  const listed = (upgrades) =>
    upgrades.map(({ id, kind, label, cost, asks }) => [id, kind, label, cost, ...asks].join(" | "));

  it("voltage.improve-trainer: ranks, mending where there is harm, and new things", () => {
    expect(listed(trainerUpgrades({ ...NOEMIE, ...WORN }))).toEqual([
      "trait:0:4 | trait | Caver 3 → 4 | 4",
      "trait:1:3 | trait | Cook 2 → 3 | 3",
      "heal:1:1 | mend | Heal 1 damage to Cook | 1",
      "enable:1 | mend | Enable Patient again | 1",
      "minor:2 | trait | A new Minor Trait | 1 | name | action",
      "item:1 | item | A new Item | 1 | name",
      "quality:2 | quality | A new Quality | 1 | name",
    ]);
    expect(
      trainerUpgrades({
        traits: Array(3).fill({ rank: 99, damage: 0 }),
        items: Array(60).fill({}),
        qualities: Array(60).fill({}),
      }),
    ).toEqual([]);
  });

  it("voltage.improve-pokemon: each stat up to 200, and each Assist up to 99", () => {
    const stats = { hp: 6, attack: 199, defense: 200, speed: 200, spAttack: 200, spDefense: 200 };
    expect(
      listed(
        pokemonUpgrades({
          stats,
          assists: [
            { name: "Flash", rank: 98 },
            { name: "Burn", rank: 99 },
          ],
        }),
      ),
    ).toEqual([
      "stat:hp:8 | stat | HP 6 → 8 | 4",
      "stat:attack:200 | stat | Attack 199 → 200 | 200",
      "assist:Flash:99 | assist | Flash 98 → 99 | 99",
    ]);
  });

  it("is paid for by the Trainer of the same player, with what isn't spoken for", () => {
    const campaign = shop();
    campaign.world.held = () => 1;
    expect(["noemie", "wick", "otto"].map(campaign.shelf)).toMatchObject([
      { trainer: { id: "noemie", name: "Noémie" }, voltage: 4, experience: null },
      { trainer: { id: "noemie" }, voltage: 4, experience: 2 },
      { voltage: 0 },
    ]);
    campaign.change("wick", { ownerId: "ben" });
    expect(campaign.shelf("wick")).toMatchObject({ trainer: null, voltage: 0 });
  });

  it("voltage.downtime: comes with the Trainer's unused wins of this Downtime, while it is open", () => {
    const campaign = shop();
    for (const [id, more] of Object.entries({
      good: {},
      used: { downtime: null },
      old: { downtime: 0 },
      others: { trainerId: "otto" },
    }))
      campaign.win(id, more);
    expect(campaign.shelf("wick").wins).toEqual([{ id: "good", attempt: "Find a teacher" }]);
    campaign.put("downtime", "now", { open: false, number: 1 });
    expect(campaign.shelf("wick").wins).toEqual([]);
  });
});

describe("a purchase", () => {
  it("pays with a receipt, changes the sheet, publishes its post and is told to the table", () => {
    const paid = { type: "pay", to: "bank", reason: "Wick: HP 6 → 8", rule: "voltage.improve-pokemon" };
    const receipt = { type: "record", kind: "receipt", data: { sheetId: "wick", purchaseId: "id1" } };
    expect(shop().buy("wick", "stat:hp:8", { experience: 3 })).toEqual([
      { ...paid, id: "id2", currency: "experience", from: "sheet:wick", amount: 3 },
      { ...receipt, id: "id2" },
      { ...paid, id: "id3", currency: "voltage", from: "sheet:noemie", amount: 1 },
      { ...receipt, id: "id3" },
      {
        type: "changeSheet",
        id: "wick",
        note: "Trained: HP 6 → 8",
        change: { data: { ...WICK, stats: { ...WICK.stats, hp: 8 } } },
      },
      { type: "post", scene: "Training", authorId: "ana", body: "We train." },
      { type: "announce", text: "Wick trains: HP 6 → 8.", gmOnly: false, link: { sheet: "wick" } },
      {
        type: "record",
        kind: "purchase:wick",
        id: "id1",
        data: { label: "HP 6 → 8", gain: { of: "stat", name: "hp" }, entryIds: ["id2", "id3"], win: null },
      },
    ]);
    expect(shop().buy("noemie", "item:1", { name: "Rope" })[0]).toMatchObject({
      reason: "Noémie: A new Item, Rope",
      rule: "voltage.improve-trainer",
    });
  });

  const NOT_YOURS = ["downtime", "You can buy only for your own approved sheets."];
  const spend = (most) => ["experience", `Wick can put from 0 to ${most} Experience towards this.`];
  it.each([
    [["nobody", "item:1"], NOT_YOURS],
    [["otto", "item:1"], NOT_YOURS],
    [["wild", "stat:hp:8", {}, GM], NOT_YOURS],
    [["wick", "stat:hp:8"], NOT_YOURS, (campaign) => campaign.change("wick", { status: "retired" })],
    [
      ["wick", "stat:hp:10"],
      ["downtime", "That upgrade isn't on offer. It may have been bought already."],
    ],
    [
      ["wick", "stat:hp:8"],
      ["downtime", "Wick is in a battle."],
      (campaign) => (campaign.engaged.wick = "battle"),
    ],
    [
      ["wick", "stat:hp:8", {}, GM],
      ["stockpile", "While Noémie has a wager open, only their player can buy."],
      (campaign) => campaign.wager(1),
    ],
    [
      ["noemie", "minor:2"],
      ["improve-trainer", "A new Minor Trait needs its name and action."],
    ],
    [
      ["wick", "stat:hp:8", { post: "> Only a quotation" }],
      ["downtime", "Write a post about the training."],
    ],
    [
      ["wick", "stat:hp:8", { post: `Deep\n\n${">".repeat(21)} x` }],
      ["downtime", "Quotations and lists can be nested at most 20 deep."],
    ],
    [
      ["noemie", "trait:0:4", { experience: 1 }],
      ["experience", "Experience pays only for a Pokémon's own stats and Assists."],
    ],
    ...[-1, 0.5, 4].map((experience) => [["wick", "stat:hp:8", { experience }], spend(3)]),
    [["wick", "stat:attack:2", { experience: 3 }], spend(2)],
    [
      ["otto", "trait:0:4", {}, GM],
      ["improve-trainer", "That takes 4 Voltage, and Otto has 0."],
    ],
    [
      ["wick", "stat:hp:8"],
      ["improve-pokemon", "That takes 4 Voltage, and its Trainer has 0."],
      (campaign) => campaign.change("wick", { parentId: null }),
    ],
  ])("of %j is refused: %j", (order, [rule, sentence], prepare?) => {
    const campaign = shop();
    prepare?.(campaign);
    expect(campaign.attempt(...campaign.order(...order))).toEqual(refuse(`voltage.${rule}`, sentence));
  });

  it("may take the last Voltage, and be made by a Trainer in a wager, or by a Pokémon with no Trainer", () => {
    const campaign = shop();
    campaign.engaged.noemie = campaign.wager(0).id;
    campaign.buy("noemie", "heal:1:1");
    expect(campaign.buy("wick", "stat:hp:8")[0].amount).toBe(4);
    campaign.change("wick", { parentId: null });
    expect(
      campaign.buy("wick", "stat:attack:2", { experience: 2 }, GM).filter(({ type }) => type === "pay"),
    ).toMatchObject([{ currency: "experience" }]);
  });
});

describe("table.reversal in Voltage", () => {
  it.each([
    ["noemie", "trait:1:3"],
    ["noemie", "heal:1:1"],
    ["noemie", "enable:1"],
    ["noemie", "minor:2"],
    ["noemie", "item:1"],
    ["noemie", "quality:2"],
    ["wick", "stat:hp:8"],
    ["wick", "stat:speed:3"],
    ["wick", "assist:Flash:2"],
  ])("leaves %s as before %s, and the Voltage too", (id, upgrade) => {
    const campaign = shop();
    const before = campaign.data(id);
    const [entry] = campaign.buy(id, upgrade, { name: "Rope", action: "tying" });
    expect(campaign.data(id)).not.toEqual(before);
    campaign.commit(campaign.reverse(entry));
    expect([campaign.data(id), campaign.shelf(id).voltage]).toEqual([before, 5]);
  });

  it("tells the player, and gives back the win that was used", () => {
    const campaign = shop(["stat"]);
    for (const id of ["spare", "used"]) campaign.win(id);
    const [entry] = campaign.buy("wick", "stat:attack:2", { wagerId: "used" });
    campaign.buy("noemie", "enable:1", { wagerId: "spare" });
    expect([voltage.paidFor(entry, campaign.world).what, campaign.shelf("wick").wins]).toMatchObject([
      "Wick's Attack 1 → 2",
      [{ id: "spare" }],
    ]);
    expect(campaign.reverse(entry)).toMatchObject([
      { note: "Purchase of Attack 1 → 2 reversed" },
      { reason: "Reversed: Wick, Attack 1 → 2: A slip" },
      {
        type: "notify",
        people: ["ana"],
        text: "The GM reversed Wick's purchase of Attack 1 → 2: A slip",
        link: { sheet: "wick" },
      },
      { kind: "wagerWin", id: "used", data: { trainerId: "noemie", downtime: 1 } },
    ]);
  });

  it("takes the ranks of one thing back from the top", () => {
    const campaign = shop();
    const [[second], [third]] = [2, 3].map((value) => campaign.buy("wick", `stat:attack:${value}`));
    campaign.buy("wick", "assist:Flash:2", { experience: 2 });
    expect(campaign.reverse(second)).toEqual(
      refuse("table.reversal", "Reverse the later purchase of Attack 2 → 3 first."),
    );
    campaign.commit(campaign.reverse(third));
    expect(campaign.reverse(second)[0].change.data.stats).toEqual(WICK.stats);
  });

  it.each([
    ["noemie", "trait:1:3", { traits: [{ ...COOK, rank: 1 }] }],
    ["noemie", "trait:1:3", { traits: [{ ...COOK, rank: 3, damage: 3 }] }],
    ["noemie", "heal:1:1", { traits: [{ ...COOK, rank: 2, damage: 2 }] }],
    ["noemie", "enable:1", WORN],
    ...["trait:1:3", "heal:1:1", "enable:1", "minor:2", "item:1", "quality:2"].map((upgrade) => [
      "noemie",
      upgrade,
      { traits: [], qualities: [], items: [] },
    ]),
    ["wick", "stat:hp:8", { stats: { hp: 1 } }],
    ["wick", "assist:Flash:2", { assists: [{ name: "Flash", rank: 0 }] }],
    ["wick", "assist:Flash:2", { assists: [{ name: "Burn", rank: 2 }] }],
  ])("is refused for %s's %s once it has %j", (id, upgrade, data) => {
    const campaign = shop();
    const [entry] = campaign.buy(id, upgrade, { name: "Rope", action: "tying" });
    campaign.edit(id, data);
    expect(campaign.reverse(entry).refused).toBe(`${campaign.data(id).name} no longer has what was bought.`);
  });

  it("is refused in a battle, and once the sheet is gone", () => {
    const campaign = shop();
    const [entry] = campaign.buy("wick", "stat:attack:2");
    campaign.engaged.wick = campaign.battle().id;
    expect(campaign.reverse(entry).refused).toBe("Wick is in “Ambush”. Finish that first.");
    campaign.change("wick", { id: "deleted" });
    expect([voltage.paidFor(entry, campaign.world).what, campaign.reverse(entry).refused]).toEqual([
      "A deleted sheet's Attack 1 → 2",
      "A purchase can be reversed only while its sheet is in play.",
    ]);
  });

  it("knows a purchase of 0.1.0 by its entry alone, and can't undo it", () => {
    const paidFor = ([rule, to]) =>
      voltage.paidFor({ rule: `voltage.${rule}`, to, reason: "Old" }, valley().world);
    expect(
      [
        ["improve-trainer", "bank"],
        ["improve-pokemon", "bank"],
        ["improve-pokemon", "gm"],
        ["stockpile", "bank"],
      ].map(paidFor),
    ).toEqual([{ what: "Old" }, { what: "Old" }, undefined, undefined]);
  });
});

describe("voltage.downtime", () => {
  it("opens with a rest for all in play, and tells the players", () => {
    const campaign = valley();
    for (const id of ["wick", "wild"]) campaign.edit(id, hurt(2));
    campaign.sheets.push(
      monster("old", "ana", hurt(2), { status: "retired" }),
      monster("busy", "ana", { name: "Busy", ...hurt(2) }),
    );
    campaign.engaged.busy = "battle";
    const text = "Downtime has begun. Train from your Trainer's and Pokémon's sheets.";
    expect(campaign.deed("downtime", { open: true, wagerFor: ["item"] })).toMatchObject({
      message: "Downtime has begun. 2 Pokémon are back to full health. Busy can't rest during a battle.",
      effects: [
        { data: { open: true, number: 1, wagerFor: ["item"] } },
        { id: "wick", note: "Rested in Downtime", change: { data: WICK } },
        { id: "wild" },
        { type: "announce", text },
        { type: "notify", people: ["ana", "ben"], text },
      ],
    });
  });

  it("keeps its number while its terms change, closes once, and drops its wins", () => {
    const campaign = shop();
    campaign.win("unused");
    const set = (open) => campaign.deed("downtime", { open, wagerFor: ["stat"] });
    expect(set(true)).toMatchObject({
      message: "The terms of this Downtime are saved.",
      effects: [{ data: { open: true, number: 1, wagerFor: ["stat"] } }],
    });
    expect(set(false)).toMatchObject({
      message: "Downtime is over.",
      effects: [
        { data: { open: false, number: 1, wagerFor: [] } },
        { id: "unused", data: null },
        { type: "announce", text: "Downtime is over." },
      ],
    });
    expect(() => set(false)).toThrow("Downtime is closed already.");
    expect(set(true)).toMatchObject({
      message: "Downtime has begun.",
      effects: [{ data: { number: 2 } }, {}, {}],
    });
  });

  it("voltage.faint: a rest is for the players' Pokémon, or for the one named", () => {
    const campaign = valley();
    expect(campaign.attempt("rest")).toEqual(refuse("voltage.faint", "There is no damage to rest off."));
    for (const id of ["wick", "wild"]) campaign.edit(id, hurt(2));
    expect([{}, { sheetId: "wild" }].map((input) => campaign.attempt("rest", input))).toMatchObject(
      ["wick", "wild"].map((id) => ({
        message: "1 Pokémon is back to full health.",
        effects: [{ id, note: "Rested" }],
      })),
    );
    campaign.engaged.wick = "battle";
    expect(campaign.attempt("rest").refused).toBe("Wick can't rest during a battle.");
  });
});

describe("voltage.stockpile", () => {
  const opening = (sheet) =>
    voltage
      .onSheet(null, sheet, valley().world)
      .map(({ to, amount, reason, rule }) => [to, amount, reason, rule]);

  it("opens with a player's approved Trainer, and doesn't name a hidden one", () => {
    expect(opening(trainer("noemie", "ana"))).toEqual([
      ["sheet:noemie", 5, "A new Trainer's Voltage", "voltage.trainer"],
      ["gm", 5, "Noémie joins the story", "voltage.stockpile"],
    ]);
    expect(opening(trainer("a", "ana", {}, { hidden: true }))[1][2]).toBe("A Trainer joins the story");
    expect(
      [trainer("a", null), trainer("a", "ana", {}, { status: "draft" }), monster("a", "ana")].flatMap(
        opening,
      ),
    ).toEqual([]);
  });

  it.each([
    [999, "bank", "gm", 1009],
    [-10, "gm", "bank", 0],
  ])("changes by %i in plain sight", (change, from, to, left) => {
    const text = `The GM's stockpile goes from 10 to ${left}: Fate`;
    expect(valley().deed("stockpile", { change, reason: "Fate" })).toEqual({
      message: text,
      effects: [
        {
          type: "pay",
          currency: "voltage",
          from,
          to,
          amount: Math.abs(change),
          reason: "Fate",
          rule: "voltage.stockpile",
        },
        { type: "announce", text },
      ],
    });
  });

  it.each([
    ...[0, 1.5, 1000, -1000].map((change) => [change, "Fate", "Add or take a whole number from 1 to 999."]),
    [-11, "Fate", "The stockpile holds 10, so it can't lose 11."],
    [1, " ", "Say why: everyone sees a change to the stockpile."],
  ])("refuses %d for %j", (change, reason, sentence) =>
    expect(valley().attempt("stockpile", { change, reason })).toEqual(refuse("voltage.stockpile", sentence)),
  );
});
