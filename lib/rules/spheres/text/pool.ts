import type { Chapter } from "../../core/rulebook";

export const DEATH: Chapter = {
  title: "Death",
  rules: [
    {
      id: "spheres.monster-death",
      title: "When a monster or support dies",
      text: "It never comes back, and neither do the points that went into it. A Tamer who has lost their last monster can travel with another Tamer while saving for a new one, or give up everything and begin again.",
      rulings: [
        "The other Tamer must agree. The guest keeps their own points, can earn more by writing, and can command a monster that the host lends.",
        "A joining or a loan rests while one of its sheets is out of play, and returns with it, unless the guest has since got a monster or joined another, or the host has made another loan in its place.",
      ],
    },
    {
      id: "spheres.character-death",
      title: "When a character dies",
      text: "The supports of a dead Hunter, and the monsters of a dead Tamer, go into the Pool as NPCs under the same player's control. That player makes a new character and keeps nothing else.",
      rulings: [
        "The same goes for Free and Wild Monsters. A dead sheet can still be read.",
        "Those who become NPCs lose their Marks and their earmarked points.",
        "If a referee overrules a death, the points that it took come back, and so does each follower that is still the player's NPC, as it was.",
        "A dead NPC that is brought back holds all that it held, out of the free points, even if that overdraws the Pool. What others claimed or absorbed of it stays theirs.",
      ],
    },
  ],
};

export const NPCS: Chapter = {
  title: "NPCs",
  rules: [
    {
      id: "spheres.motd",
      title: "Monsters of the Day",
      text: "These are built like any monster, on anything from 1 point to double the TP of their creator's strongest. They lie outside the Pool, have no Challenge Points, and last for one battle. You can use as many as you like, but another player's only with their leave. A referee can limit a player who abuses them.",
      rulings: [
        "If your character does the fighting, its TP is the measure. For the GM's own, it is the strongest in the league.",
        "An official battle with one needs a referee's approval, and the referee plays it.",
      ],
    },
    {
      id: "spheres.pool",
      title: "The NPC Pool",
      text: "Mighty NPCs are paid for out of a shared Pool. It is as large as everything spent on Hunters and on tamed monsters together.",
      rulings: [
        "Stored points, supports, Free and Wild Monsters and retired characters add nothing to it.",
        "Its ledger gives the total, what NPCs hold, what is claimed and what is free, with the cause of every change.",
        "Deaths can leave it overdrawn. Nobody loses anything then, but no free points are handed out until it has recovered.",
        "An NPC that is retired or deleted frees what it holds, and takes it all back when it returns. It can't return while those points are in use.",
        "The claim of a player who has left stays in their name until a referee releases it.",
      ],
      example:
        "A Hunter with 30 spent and 5 stored, a Tamer with monsters of 12 and 8, and a Free Monster of 40 make a Pool of 50. With an NPC of 45 in it, 5 are free. If the Tamer dies, the total drops to 30 while NPCs hold 65: it is overdrawn by 35.",
    },
    {
      id: "spheres.pool-claim",
      title: "Claiming an NPC's points",
      text: "The points that an NPC holds are yours to use only if you kill it in an official battle, or get rid of it permanently by some other means.",
      rulings: [
        "They become your claim, from which you build Pool NPCs. Several winners share evenly, and the remainder goes free. Absorbing the NPC as well takes nothing from the claim.",
        "An NPC that automatically loses a challenge to the death, or concedes it, is removed and claimed.",
        "A referee records any other removal, and can grant free points to the GM's NPCs or to a player's claim.",
      ],
    },
    {
      id: "spheres.pool-absorb",
      title: "When an NPC absorbs",
      text: "An NPC that absorbs another gets every point that it held. The entire Pool can end up in one player's hands this way.",
      rulings: [
        "Nobody has a claim then. From any other victim an NPC gains no more than the Pool has free. It takes no Mark.",
      ],
    },
    {
      id: "spheres.tournament",
      title: "The tournament",
      text: "On 1 December, and every three months after, the Pool's new points are fought for in unofficial battles. Any player without an NPC in the Pool can enter, and all are reminded when it is near.",
      rulings: [
        "It is a knockout with a random draw, and byes where the numbers need them. A drawn match is played again.",
        "The new points are the Pool's net growth up to the draw, not counting veterans who move in. The winner has them as a claim, up to what is free at that time.",
        "The reminder comes a week ahead. A referee may draw early, or give a walkover.",
      ],
    },
  ],
};
