import type { Chapter } from "../../core/rulebook";

export const CHALLENGES: Chapter = {
  title: "Challenge Points",
  rules: [
    {
      id: "spheres.challenge-points",
      title: "Official battles",
      text: "Every player and every Pool NPC has 5 Challenge Points, and an official battle can't be had without them. Fight as many in a day as you can pay for. Unofficial battles cost nothing and pay nothing, and there is no limit on them. If you remember a different balance, the recorded one is right.",
      rulings: [
        "The points are the player's, so a new character doesn't refill them.",
        "Anyone may decline an unofficial challenge.",
      ],
    },
    {
      id: "spheres.weekly-reset",
      title: "The weekly reset",
      text: "Challenge Points come back each week as Saturday begins in Pacific Standard Time.",
      rulings: [
        "That is 08:00 UTC in summer and winter alike. Everyone goes to 5, and nothing is saved up. Bids that are being held are part of the 5.",
        "Each week is recorded once, even if the server was off. Several missed weeks still leave you with 5.",
        "When the GM moves the reset, the next one comes no sooner than 7 days after the last.",
      ],
    },
    {
      id: "spheres.bidding",
      title: "Bidding",
      text: "The challenger opens with 1 or more, and each opponent replies with any number, even 0. Then everyone gets turns to raise. A player who doesn't raise on their turn can close the bidding, and it closes by itself once nobody has points left to add.",
      rulings: [
        "The challenge states whether it is to the death. You name your combatants with your first bid, and their sheets are frozen until the result. If you never answer, all of yours are counted.",
        "The sides take turns. On yours, you raise or you end it. A first bid above 0 counts as raising, and the bidding can't end until everyone has answered.",
        "A bid is held as soon as it is made, through a reset too, and everyone pays when the bidding ends. No bid is above 20.",
        "An invited ally may decline, and so may an opponent whose combatants are all busy elsewhere. The challenger can withdraw for free until someone has answered.",
        "An opponent may accept with their first bid, and is then not asked again whether to fight, unless the other side raises. A rematch is a new challenge between the same parties, on a bid of 1, and never to the death.",
        "The character and NPCs of a player who has left can't challenge, be challenged or enter a tournament. They drop out of an open challenge at its next step, and neither win nor lose. So does one that changes hands. A battle that has been set up goes on, with a referee in their seat.",
      ],
      example:
        "X bids 2 and Y bids 2. X goes to 3, and Y ends the bidding. X keeps 2 and has Guts × 3. Y keeps 3, and must fight or lose.",
    },
    {
      id: "spheres.refusal",
      title: "Refusing",
      text: "Match or beat the challenger's bid, and you may turn the battle down. Refuse on a lower bid, and you lose automatically.",
      rulings: [
        "Each opponent makes this choice separately.",
        "One whose combatants are all busy elsewhere may decline at no cost. So, until you have answered an official challenge, you can't tie up your last free combatant in a challenge of your own or an unofficial one.",
      ],
    },
    {
      id: "spheres.guts",
      title: "Guts",
      text: "Whoever bids most has every attribute of every combatant multiplied throughout the battle. Disable can't touch it. Nobody has it against a Monster of the Day.",
      rulings: [
        "Only the bids of those who fight are compared. If the sides tie, there is no Guts; if allies tie at the top, they all have it.",
        "It is lost only when all the opponents are Monsters of the Day.",
      ],
    },
    {
      id: "spheres.forfeit",
      title: "Losing by the clock",
      text: "Leave a live battle for over 30 minutes, or give no reply for 4 days in one by mail, and you lose automatically. Your opponent gets the usual reward, but no Sphere can be absorbed in that battle.",
      rulings: [
        "Play is by mail until every player has agreed to go live.",
        "Your clock runs only while the bidding or the battle is waiting for you. It stands still while the referee pauses it or the server is off.",
        "You are warned with a day left by mail, or 5 minutes live. If every side runs out at once, nobody wins.",
        "The clock belongs to challenges and tournament matches. A battle that the GM sets up by hand has the campaign's turn deadline.",
      ],
    },
  ],
};

export const CHORES: Chapter = {
  title: "A league that runs itself",
  note: "These house rules are Tamerhall's own. All are off until the GM turns them on.",
  rules: [
    {
      id: "spheres.chores",
      title: "The referee's chores",
      text: "",
      rulings: [
        "A challenge or a battle keeps these rules as they stood when it began. The referee can still do each chore by hand, or pause the clock.",
        "A result can confirm itself after a set time. The time runs only while no player in the battle objects, no Sphere is on offer, and the referee has no choice of absorber to make. A draw that the referee is asked about is called after the same time.",
        "The computer can play Monsters of the Day and the GM's NPCs, in the bidding and in the battle. It never announces a kill, and absorbs any Sphere that it may. A Monster of the Day that is built by the rules is then approved at once, and so is a challenge with one.",
        "A request can lapse after a set time. A challenge that waits for a referee closes, and frees its sheets and any bids not yet paid. A Sphere on offer is left alone. A choice of absorber falls to the tied player with the higher roll for ties.",
        "Tournament matches can start by themselves once both teams are free, with the usual clock. An entrant who has nobody to fight with, or whose player has left, loses by walkover at once. So does one whose team is still busy after 7 days.",
        "Such a match that ends with no winner starts again a day later. If that has no winner either, or neither entrant can play, lots are drawn.",
        "The weekly reset can post a digest: the results, the changes in the standings, the Pool, and what comes next.",
      ],
    },
  ],
};

export const REWARDS: Chapter = {
  title: "Rewards",
  rules: [
    {
      id: "spheres.battle-reward",
      title: "Points for battling",
      text: "Taking part in a refereed official battle is worth 1 point. For winning, add the losers' TP divided by the winners' TP, rounded up. Those who fell on the winning side are paid like those still standing.",
      rulings: [
        "Each player is paid once, however many monsters they brought, when a referee confirms the result. TP is counted as the battle began, and Guts doesn't raise it.",
        "A draw pays 1 each, and so does conceding. An automatic loss pays nothing. An NPC earns nothing for its controller.",
      ],
      example: "10 TP beats 25 TP: the winner gains 4, and the loser 1.",
    },
    {
      id: "spheres.writing-reward",
      title: "Points for writing",
      text: "A point is paid for one story of 1,400 words, or for two of around 700. A referee reads each one before it goes up.",
      rulings: [
        "From 650 words a story is worth half a point, and from 1,400 a whole one. A half waits on your sheet for its pair.",
        "Quotations and markup aren't counted. The referee may set another award. The same story is never paid twice.",
        "If its author has no character in play, the pay is kept for their next one.",
        "A post that everyone can read may be sent in where it stands. It is judged as it read then, and isn't posted again.",
      ],
    },
  ],
};
