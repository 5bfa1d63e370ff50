import type { Value } from "@/lib/rules/core/choice";
import { must } from "@/lib/rules/core/json";
import { parseDoor, type Door } from "../../relay/outside/doors";
import type { User } from "../../store/users";
import { postForm, sendPost } from "./commands/post";
import { waitingReply } from "./commands/waiting";
import type { Position, SceneControl, TurnControl } from "./controls";
import type { Reply } from "./reply";
import { pass, sceneScreen } from "./scene";
import { pressOf, spend } from "./screens";
import { withValues } from "./turn/form";
import { openMatter } from "./turn/matter";
import { showOffers, visit } from "./turn/visit";
import { warning } from "./words";

/** A button, a select or a form. `values` are the picked places in a list, or the texts of a form. */
export interface Pressed {
  customId: string;
  values: string[];
}

const REPEATED = warning("You have done that already, so nothing more was changed.");

/** Anything that isn't a whole number stays as it was typed, to be refused in the field's own words. */
function numberIn(text: string): Value {
  const plain = text
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/[\s\p{Cf}]|,(?=\d{3}\b)/gu, "");
  return /^[+-]?\d{1,15}(\.0+)?$/.test(plain) ? Number(plain) : text;
}

function positionAfter(control: TurnControl, values: string[]): Position {
  const { at } = control;
  switch (control.kind) {
    case "go":
      return at;
    case "one":
      return control.places[Number(values[0])] ?? at;
    case "many": {
      const { name, listed, chosen } = control;
      const picked = listed.filter((_, index) => values.includes(String(index)));
      return {
        ...at,
        ...withValues(at, { [name]: [...chosen.filter((each) => !listed.includes(each)), ...picked] }),
      };
    }
    case "typed": {
      const answers = control.fields.map(({ name, numeric }, index) => [
        name,
        numeric ? numberIn(values[index] ?? "") : (values[index] ?? ""),
      ]);
      return { ...withValues(at, Object.fromEntries(answers)), by: "answer" };
    }
  }
}

function enterBy(user: User, door: Door): Reply {
  if (door.to === "waiting") return waitingReply(user);
  if (door.to === "scene") return sceneScreen(user, door.id);
  const subject = { to: door.to, id: door.id };
  const matter = openMatter(user, subject);
  return { ...showOffers(user, { subject }, [], matter), more: matter.appendix?.() };
}

function inScene(user: User, control: SceneControl, values: string[], screenId: string): Reply {
  if (control.kind === "write") return postForm(user, control.sceneId);
  if (control.kind === "pass") return pass(user, control, screenId);
  const { reply, posted } = sendPost(user, control.voice, must(values[0]), screenId);
  if (posted) spend(screenId);
  return reply;
}

/** `inPlace` replaces the private message that was pressed. A door may be on a public one, which must stay. */
export function answerPress(user: User, { customId, values }: Pressed): { reply: Reply; inPlace: boolean } {
  const door = parseDoor(customId);
  if (door) return { reply: enterBy(user, door), inPlace: false };
  const { screenId, control, spent } = pressOf(user, customId);
  if (!("at" in control)) {
    const reply = spent ? { content: REPEATED } : inScene(user, control, values, screenId);
    return { reply, inPlace: control.kind !== "write" };
  }
  if (spent) return { reply: showOffers(user, { subject: control.at.subject }, [REPEATED]), inPlace: true };
  const typed =
    control.kind === "typed"
      ? values.filter((text, index) => text && !control.fields[index]?.numeric)
      : undefined;
  return { reply: visit({ user, screenId, typed }, positionAfter(control, values)), inPlace: true };
}
