import { deedFor } from "../random-play/deeds";

/** Random builds can't be trusted to give two Tamers, one of them with no monster. */
export function cast(campaign, [host, guest, ...others]) {
  const sheet = (owner, kind, data) => campaign.sheet(owner, kind, data, { veteran: true, reason: "Cast" });
  for (const tamer of [host, guest]) sheet(tamer, "character", { class: "tamer" });
  sheet(host, "monster");
  for (const player of others) sheet(player, "character", { class: "free" });
}

function challenge(character, club) {
  const monsters = club.inPlay("monster").filter(({ parentId }) => parentId === character.id);
  const rivals = [...club.inPlay("character"), ...club.inPlay("npc"), ...club.inPlay("motd")];
  const someRivals = (count) => Array.from({ length: count }, () => club.pick(rivals).id);
  return {
    challengerId: character.id,
    combatants: [club.pick(monsters)?.id ?? character.id],
    opponents: someRivals(club.chance(4) ? 2 : 1),
    allies: someRivals(club.chance(5) ? 1 : 0),
    official: !club.chance(4),
    bid: 1 + club.dice.below(2),
    toTheDeath: club.chance(6),
  };
}

export const openings = {
  challenge: deedFor("character", "challenge", challenge),
  story: deedFor("character", "submitStory", (character, club) => ({
    characterId: character.id,
    title: "A story",
    body: `Day ${club.story.length} dawned. `.repeat(100 + club.dice.below(300)),
  })),
  joining(club) {
    const tamers = club.inPlay("character").filter(({ data }) => data.class === "tamer");
    const hasMonster = ({ id }) => club.inPlay("monster").some(({ parentId }) => parentId === id);
    const guest = club.pick(tamers.filter((tamer) => !hasMonster(tamer)));
    const host = club.pick(tamers.filter(hasMonster));
    return (
      guest && host && club.deed(club.ownerOf(guest), "askToJoin", { guestId: guest.id, hostId: host.id })
    );
  },
};
