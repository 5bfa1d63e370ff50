import type { Adventure } from "@/lib/rules/core/adventure";
import { must } from "@/lib/rules/core/json";
import { isRefusal } from "@/lib/rules/core/refusal";
import { nextCue, type Cue } from "@/lib/rules/play/adventure";
import { noteFailure } from "../core/failures";
import { refusalIn } from "../core/refused";
import { happen } from "../engine/happenings";
import { pass } from "../engine/scene-waits";
import { makeChange } from "../relay/relay";
import { dueAdventures, updateGuide } from "../store/guides";
import { sceneRow } from "../store/posts";
import { waitsOfScene } from "../store/scene-waits";
import { scopeOf, type Member } from "../store/scope";
import type { User } from "../store/users";
import { runOf, type Run } from "../verbs/guides/progress";
import { writePost } from "../verbs/journal/write";
import { startPreparedFight } from "../verbs/world/fights";
import { findPin } from "../verbs/world/maps";
import { revealPassage } from "../verbs/world/passages";
import { completeQuest, markStep } from "../verbs/world/quests";

// The computer's part in a sample adventure. It uses the verbs that a person would, so it can do no more than they.

type Act = (key: string) => unknown;

const userOf = ({ id, name }: Member): User => ({ id, name, admin: false });

function actsFor(
  cue: Cue,
  { understudy, staging, part, progress }: Run,
  { narrator, hero }: Adventure,
): Act[] {
  const { sceneId, heroId, questId: pageId } = staging;
  const user = userOf(understudy);
  const voice = part === "player" ? { narrator: true, waitForMentioned: true } : { sheetId: heroId };
  const say =
    (body: string): Act =>
    (key) =>
      writePost(user, { sceneId, body, key, ...voice });
  const tick =
    (step: number): Act =>
    (key) =>
      markStep(user, { pageId, step, done: true, key });
  if (cue === "search" || cue === "surprise") return [say(hero[cue])];
  if (cue === "discovery")
    return [
      say(narrator.discovery),
      (key) => findPin(user, { pinId: staging.pinId, sceneId, key }),
      (key) => revealPassage(user, { passageId: staging.secretId, audience: "all", sceneId, key }),
      tick(0),
      say(narrator.question),
    ];
  if (cue === "attack")
    return [say(narrator.attack), (key) => startPreparedFight(user, { fightId: staging.fightId, key })];
  const ending = progress.battle === "won" ? "won" : "lost";
  if (part === "gm") return [say(hero[ending])];
  if (ending === "lost") return [say(narrator.lost)];
  return [
    say(narrator.won),
    tick(1),
    (key) => completeQuest(user, { pageId, sheetIds: [heroId], sceneId, key }),
  ];
}

/** Each act has a key, so a cue that a crash cut short is played again without saying anything twice. */
function playPart(campaignId: string): void {
  const scope = scopeOf(campaignId);
  const run = runOf(scope);
  if (!run) return;
  const { staging, understudy, part, progress } = run;
  const { sceneId } = staging;
  const user = userOf(understudy);
  const cue = nextCue(part, progress);
  if (!cue) {
    const [scene, waits] = [
      sceneRow(sceneId),
      waitsOfScene(sceneId).filter(({ userId }) => userId === understudy.id),
    ];
    if (scene && waits.length > 0)
      makeChange(() => pass(scope, scene, waits, "has no more lines, and passes"));
    return;
  }
  const answers = actsFor(cue, run, must(scope.game.adventure)).map((act, index) => act(`${cue} ${index}`));
  const refusal = answers.find(isRefusal);
  if (refusal)
    writePost(user, { sceneId, body: `I couldn't do all that the story has here. ${refusal.refused}` });
  makeChange(() => {
    updateGuide(campaignId, { staging: { ...staging, played: [...staging.played, cue] } });
    happen({ type: "sceneChanged", scope, gmOnly: false });
  });
}

export function playAdventures(): void {
  for (const campaignId of dueAdventures()) {
    try {
      playPart(campaignId);
    } catch (error) {
      // One in the bin has nobody to play with.
      if (refusalIn(error)?.code !== "notFound") noteFailure("A sample adventure", campaignId, error);
    }
    makeChange(() => updateGuide(campaignId, { due: false }));
  }
}
