import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { DAY, MINUTE } from "@/lib/server/core/limits";
import { siteSecret } from "@/lib/server/core/secret";
import { signedInUser, userById } from "@/lib/server/store/users";
import { makeResetLink, setOpenSignUp } from "@/lib/server/verbs/accounts/admin";
import { changePassword, resetPassword } from "@/lib/server/verbs/accounts/change-password";
import { checkPassword } from "@/lib/server/verbs/accounts/sign-in";
import { signUp } from "@/lib/server/verbs/accounts/sign-up";
import { createInvite, revokeInvite } from "@/lib/server/verbs/campaigns/invites";
import { ok, openHall } from "../support/server";

const password = "a long password";

describe("accounts", () => {
  it("makes only the first account the admin, even when two race for it", async () => {
    openHall();
    const made = await Promise.all([signUp({ name: "One", password }), signUp({ name: "Two", password })]);
    expect(made.filter((each) => each.user?.admin)).toHaveLength(1);
    expect(made.find((each) => each.refused).refused).toMatch(/invite only/);
  });

  it("salts each hash, and takes names that look alike for one", async () => {
    openHall();
    const { user } = ok(await signUp({ name: "Noémie", password }));
    ok(setOpenSignUp(user, { open: true }));
    const other = ok(await signUp({ name: "Other", password })).user;
    expect(userById(user.id).passwordHash).toMatch(/^scrypt\$/);
    expect(userById(user.id).passwordHash).not.toBe(userById(other.id).passwordHash);
    expect((await signUp({ name: " NOE\u0301MIE\u200b", password })).refused).toMatch(/is taken/);
    expect((await signUp({ name: "Third", password: "short" })).refused).toMatch(/at least 8/);
  });

  it("throttles wrong passwords, and lets the right one in again later", async () => {
    const hall = openHall();
    ok(await signUp({ name: "One", password }));
    await Promise.all(Array.from({ length: 8 }, () => checkPassword({ name: "One", password: "wrong" })));
    expect((await checkPassword({ name: "one", password })).refused).toMatch(/Try again in 10 minutes/);
    hall.wait(11 * MINUTE);
    expect(await checkPassword({ name: "one", password })).toHaveProperty("id");
  });

  it("ends old sign-ins and open streams when the password changes", async () => {
    const hall = openHall();
    const { user } = ok(await signUp({ name: "One", password }));
    const stream = hall.listen(user);
    expect(await changePassword(user, { current: "wrong", password })).toHaveProperty("code", "forbidden");
    expect(signedInUser(user.id, 0)).toEqual(user);
    ok(await changePassword(user, { current: password, password: "another password" }));
    expect([signedInUser(user.id, 0), stream.open]).toEqual([null, false]);
  });

  it("lets a reset link work once, and for a day", async () => {
    const hall = openHall();
    const [admin, user] = [hall.user("Admin"), hall.user("Forgetful")];
    const link = () =>
      ok(makeResetLink(admin, { userId: user.id }))
        .path.split("/")
        .at(-1);
    const token = link();
    ok(await resetPassword({ token, password }));
    expect(await checkPassword({ name: "Forgetful", password })).toMatchObject({ id: user.id });
    expect((await resetPassword({ token, password })).refused).toMatch(/has been used/);
    const late = link();
    hall.wait(DAY);
    expect((await resetPassword({ token: late, password })).refused).toMatch(/run out/);
  });

  it("takes a player from an invite to a draft, until the link is revoked", async () => {
    const campaign = openHall().campaign("voltage");
    const { token } = ok(createInvite(campaign.gm, { campaignId: campaign.id, role: "player" }));
    const { user, joined } = ok(await signUp({ name: "New", password, invite: token }));
    expect(campaign.facts().sheet(joined.sheetId)).toMatchObject({ ownerId: user.id, status: "draft" });
    ok(revokeInvite(campaign.gm, { token }));
    expect((await signUp({ name: "Late", password, invite: token })).refused).toMatch(/revoked/);
  });

  it("keeps the secret in the data folder, for its owner alone", () => {
    const file = path.join(openHall().dataDir, "secret");
    vi.stubEnv("AUTH_SECRET", "");
    expect(siteSecret()).toBe(readFileSync(file, "utf8"));
    expect(statSync(file).mode & 0o777).toBe(0o600);
    vi.unstubAllEnvs();
  });
});
