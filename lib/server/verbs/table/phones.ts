import { eq } from "drizzle-orm";
import * as z from "zod";
import { seatCodes } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { answering } from "../../core/answering";
import { newCode, tidyCode } from "../../core/codes";
import { db, now } from "../../core/hall";
import { hashToken, id } from "../../core/ids";
import { MINUTE } from "../../core/limits";
import { parse } from "../../core/parse";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { reseat } from "../../engine/waits";
import { makeChange } from "../../relay/relay";
import { endCodes, shutOutPhones } from "../../store/guests";
import { enter, scopeOf, type MemberScope } from "../../store/scope";
import { guestUser, userById, type User } from "../../store/users";
import { runningBattles } from "../procedures/battles";
import { DONE, verb } from "../verb";
import { guestIn } from "./seats";

const CODE_MINUTES = 15;

const seat = z.object({ campaignId: id, userId: id });

const makeCode = verb(seat, (user, { campaignId, userId }) => {
  guestIn(enter(user, campaignId, "gm"), userId);
  const code = newCode();
  endCodes(userId, "fresh");
  const expiresAt = now() + CODE_MINUTES * MINUTE;
  db()
    .insert(seatCodes)
    .values({ codeHash: hashToken(code), campaignId, userId, state: "fresh", expiresAt })
    .run();
  return { code, minutes: CODE_MINUTES };
});

/** Only its hash is kept, so it takes no request key: that would store the answer. */
export function makeSeatCode(user: User, input: z.input<typeof seat>): ReturnType<typeof makeCode> {
  return makeCode(user, { campaignId: input?.campaignId, userId: input?.userId });
}

function phonesChanged(scope: MemberScope, userId: string): void {
  happen({ type: "signInsEnded", userId });
  happen({ type: "settingsChanged", scope });
  reseat(scope);
}

/** The GM ends a seat's phone, or the phone leaves. The seat goes back to the GM's device. */
export const endPhone = verb(seat, (user, { campaignId, userId }) => {
  const scope = enter(user, campaignId, userId === user.id ? "member" : "gm");
  guestIn(scope, userId);
  shutOutPhones(userId);
  phonesChanged(scope, userId);
  return DONE;
});

const ASK = "Ask the GM for a new one.";

function openCode(typed: string): { codeHash: string; scope: MemberScope } {
  const codeHash = hashToken(tidyCode(typed));
  const row = db().select().from(seatCodes).where(eq(seatCodes.codeHash, codeHash)).get();
  if (!row) stop("invalid", "No seat has that code. Check it, or ask the GM for a new one.");
  const user = guestUser(row.userId);
  if (!user || row.state === "ended" || isRefusal(answering(() => scopeOf(row.campaignId))))
    stop("stale", `This code has been ended. ${ASK}`);
  if (row.state === "joined") stop("stale", `This code has been used, and works only once. ${ASK}`);
  if (row.expiresAt <= now()) stop("stale", `This code ran out after ${CODE_MINUTES} minutes. ${ASK}`);
  return { codeHash, scope: enter(user, row.campaignId) };
}

/** What the holder of a code is told. Looking uses nothing up, since a camera's preview may look first. */
export function describeSeatCode(typed: string): { name: string; campaign: string; game: string } | Refusal {
  return answering(() => {
    const { person, campaign } = openCode(typed).scope;
    return { name: person.name, campaign: campaign.name, game: campaign.game };
  });
}

/** Uses a code up, and shuts out any phone that the seat had. Gives whom to sign in, and where they land. */
export function joinSeat(raw: { code: string }): { subject: string; path: string } | Refusal {
  return answering(() =>
    makeChange(() => {
      const { codeHash, scope } = openCode(parse(z.object({ code: id }), raw).code);
      const userId = scope.person.id;
      shutOutPhones(userId);
      db().update(seatCodes).set({ state: "joined" }).where(eq(seatCodes.codeHash, codeHash)).run();
      phonesChanged(scope, userId);
      const [battle] = runningBattles(scope);
      return {
        subject: `${userId}.${must(userById(userId)).signInEpoch}`,
        path: `/c/${scope.campaign.id}${battle ? `/p/${battle.id}` : ""}`,
      };
    }),
  );
}
