import * as z from "zod";
import { isGm } from "@/lib/rules/core/people";
import { id } from "../../core/ids";
import { liveInvites } from "../../store/invites";
import { picturedIds } from "../../store/pictures";
import { enter, type MemberScope } from "../../store/scope";
import { spotlightOf, tableViewOf } from "../../store/table";
import { query } from "../verb";
import { nowShowing, titleOf } from "./showing";

/** Somebody who can be handed this device. */
export interface Holder {
  id: string;
  name: string;
  /** A guest's picture's version. The GM has none. */
  picture: number | null;
}

function guestsOf({ campaign, people }: MemberScope): (Holder & { phone: boolean })[] {
  const guests = people.filter(({ guest }) => guest);
  const pictured = guests.length > 0 ? picturedIds(campaign.id) : undefined;
  return guests.map(({ id, name, guest }) => ({
    id,
    name,
    picture: pictured?.get(id) ?? 0,
    phone: guest === "phone",
  }));
}

/** What every page of a campaign needs for play at one table. */
export const readDevice = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId);
  const gm = isGm(scope.person);
  const owner = gm ? user : user.guest?.lender;
  const guests: Holder[] = owner ? guestsOf(scope).filter(({ phone }) => !phone) : [];
  const latest = spotlightOf(campaignId);
  return {
    /** The GM first. Empty on a device that isn't shared. */
    holders: owner && guests.length > 0 ? [{ id: owner.id, name: owner.name, picture: null }, ...guests] : [],
    leads: gm && tableViewOf(campaignId)?.following === true,
    moment: {
      serial: latest?.serial ?? 0,
      spotlight: latest?.spotlight.mood === "sighting" ? null : (latest?.spotlight ?? null),
    },
  };
});

export const readTableSetup = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  const view = tableViewOf(campaignId);
  const links = liveInvites(campaignId);
  return {
    seats: guestsOf(scope).map((guest) => ({
      ...guest,
      claimToken: links.find(({ claims }) => claims === guest.id)?.token ?? null,
    })),
    view: view
      ? { code: view.code, following: view.following, showing: titleOf(nowShowing(scope, view)) }
      : null,
  };
});
