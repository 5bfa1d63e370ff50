import { scryptSync } from "node:crypto";
import { isRefusal } from "@/lib/rules/core/refusal";
import { factsOf } from "@/lib/server/engine/facts";
import { addMember } from "@/lib/server/store/members";
import { scopeOf } from "@/lib/server/store/scope";
import { addUser } from "@/lib/server/store/users";
import { createCampaign, createSample } from "@/lib/server/verbs/campaigns/create";
import { readGamePage } from "@/lib/server/verbs/campaigns/pages";
import { performDeed } from "@/lib/server/verbs/campaigns/perform-deed";
import { setHouseRules } from "@/lib/server/verbs/campaigns/settings";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { startBattle } from "@/lib/server/verbs/procedures/battles";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { readProcedure } from "@/lib/server/verbs/procedures/read";
import { setPublished } from "@/lib/server/verbs/publish/links";
import { createSheet, randomBuild } from "@/lib/server/verbs/sheets/create";
import { setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { approveSheet, submitSheet } from "@/lib/server/verbs/sheets/review";
import { saveSheet } from "@/lib/server/verbs/sheets/save";

/** The result of a server function, or a failed test if it was refused. */
export function ok(result) {
  if (isRefusal(result)) throw new Error(`Refused (${result.rule}): ${result.refused}`);
  return result;
}

/** A hash holds its own cost, and this one's is tiny, so that signing in takes no time. */
export function cheapHash(password) {
  const key = scryptSync(password, "", 32, { N: 16, r: 8, p: 1 });
  return `scrypt$16$1$$${key.toString("base64")}`;
}

/** Makes people and campaigns in whichever hall is open. */
export function hallTools() {
  const hall = {
    user: (name) => addUser(name, "no password"),
    campaign(game, { gm = hall.user("Game Master"), options = {} } = {}) {
      const { campaignId } = ok(createCampaign(gm, { game, name: "The campaign" }));
      ok(setHouseRules(gm, { campaignId, options }));
      return campaignTools(hall, campaignId, gm);
    },
    open: (campaignId, gm) => campaignTools(hall, campaignId, gm),
    sample(game, { gm = hall.user("Game Master") } = {}) {
      const { campaignId, procedureId } = ok(createSample(gm, { game }));
      return { ...campaignTools(hall, campaignId, gm), battleId: procedureId };
    },
  };
  return hall;
}

function campaignTools(hall, campaignId, gm) {
  const tools = {
    id: campaignId,
    gm,
    join(name, role = "player") {
      const user = hall.user(name);
      addMember(campaignId, user.id, role);
      return user;
    },
    facts: () => factsOf(scopeOf(campaignId)),
    /** An approved sheet of `owner`'s, or an NPC for null: a random build with `data` laid over it. */
    sheet(owner, kind, data = {}, { parentId, veteran, reason } = {}) {
      const { sheetId } = ok(
        createSheet(gm, { campaignId, kind, ownerId: owner?.id ?? null, parentId, veteran }),
      );
      const build = { ...ok(randomBuild(gm, { sheetId })).data, ...data };
      const { revision } = ok(saveSheet(gm, { sheetId, revision: 1, data: build }));
      ok(approveSheet(gm, { sheetId, revision, reason }));
      return sheetId;
    },
    /** A sheet of `owner`'s that waits for approval, even if it breaks a rule. */
    submit(owner, kind, data = {}) {
      const { sheetId } = ok(createSheet(owner, { campaignId, kind }));
      const build = { ...ok(randomBuild(owner, { sheetId })).data, ...data };
      const { revision } = ok(saveSheet(owner, { sheetId, revision: 1, data: build }));
      ok(submitSheet(owner, { sheetId, revision, plea: "As it is, please" }));
      return sheetId;
    },
    // `deed` and `send` return a refusal as it is: wrap them in `ok` where none is expected.
    deed: (user, deed, input = {}) => performDeed(user, { campaignId, deed, input }),
    page: (user, page, query = {}) => ok(readGamePage(user, { campaignId, page, query })).data,
    battle: (setup) =>
      ok(startBattle(gm, { campaignId, setup: { title: "A battle", practice: false, ...setup } }))
        .procedureId,
    /** Gives the address of the link, if there is one afterwards. */
    publish: (kind, subjectId, published) => ok(setPublished(gm, { kind, subjectId, published })).path,
    scene: (kind, title) => ok(createScene(gm, { campaignId, kind, title })).sceneId,
    hide: (sheetId) => ok(setSheetHidden(gm, { sheetId, hidden: true })),
    /** The GM changes these fields of a sheet. */
    override(sheetId, fields) {
      const { sheet, revision } = ok(readSheet(gm, { sheetId }));
      ok(saveSheet(gm, { sheetId, revision, data: { ...sheet.data, ...fields }, reason: "Seeded" }));
    },
    look: (user, procedureId, as = null) => ok(readProcedure(user, { procedureId, as })),
    /** Sends a command as a browser would, naming the decision of the offer that it matches. */
    send(user, procedureId, command, more = {}) {
      const { offers, epoch } = tools.look(user, procedureId, more.as);
      const offer = offers.find((each) =>
        Object.entries(each.command).every(([key, value]) => command[key] === value),
      );
      return sendCommand(user, { procedureId, command, decision: offer?.decision ?? null, epoch, ...more });
    },
  };
  return tools;
}
