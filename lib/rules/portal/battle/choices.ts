import { pick, type Choice, type Field } from "../../core/choice";
import { gather } from "../../core/json";
import { LIMITS } from "../parts";
import { overrideChoices } from "./overrides";
import { rulingChoices } from "./rulings";
import { figureById, isFighting } from "./scene";
import { turnChoices } from "./turn-choices";
import { MAX_THINGS, type Figure, type View } from "./types";

function text(name: string, label: string, maxLength: number, optional = false): Field {
  return { kind: "text", name, label, maxLength, optional };
}

/** portal.talk and portal.disengage: free, and open at any moment. */
function freeChoices({ id: who, name, seat, willing }: Figure, several: boolean): Choice[] {
  const group = "At any time";
  const suffix = several ? ` (${name})` : "";
  return [
    {
      seat,
      decision: null,
      group,
      aside: several,
      command: { type: "talk", who },
      label: `Talk${suffix}`,
      fields: () => [text("words", "Say", LIMITS.text)],
    },
    {
      seat,
      decision: null,
      group,
      aside: several,
      rare: true,
      command: { type: "let-go", who, willing: !willing },
      label: `${willing ? "Stop letting them go" : "Let them go"}${suffix}`,
      detail: "Enemies disengage with no roll if all your side agrees",
    },
  ];
}

function gmChoices({ board, phase }: View): Choice[] {
  const choices: Choice[] = [];
  const add = (type: string, label: string, more: Partial<Choice>): void => {
    choices.push({
      command: { type },
      label,
      seat: null,
      decision: null,
      group: "Referee",
      aside: true,
      ...more,
    });
  };
  if (board.notes.length > 0) add("noted", "Written effects are dealt with", { aside: false });
  if (phase === "over") return choices;
  if (phase === "fight") {
    add("diplomacy", "End by diplomacy", { fields: () => [text("words", "What was agreed", LIMITS.text)] });
  }
  if (board.things.length < MAX_THINGS) {
    const fields = [
      text("name", "Thing", LIMITS.name),
      text("description", "Description", LIMITS.text, true),
    ];
    add("add-thing", "Add a thing to the area", { fields: () => fields });
  }
  if (board.things.length > 0) {
    const options = board.things.map(({ name }, index) => ({ value: String(index), label: name }));
    add("remove-thing", "Remove a thing from the area", { fields: () => [pick("thing", "Thing", options)] });
  }
  const acting = board.fighters.find(({ id }) => id === board.turn?.who);
  if (acting?.modes.some(({ move }) => !move)) add("refresh", `Fetch ${acting.name}'s new translations`, {});
  return choices;
}

export function choices(view: View): Choice[] {
  const { board, viewer, phase } = view;
  const list: Choice[] = [];
  if (phase === "fight" && board.turn) {
    const self = figureById(board.fighters, board.turn.who);
    if (board.turn.ask && viewer.gm) list.push(...rulingChoices(view, board.turn.ask));
    if (!board.turn.ask && viewer.seats.includes(self.seat))
      list.push(...turnChoices(view, self, board.turn));
    const own = board.fighters.filter((each) => viewer.seats.includes(each.seat) && isFighting(each));
    list.push(...gather(own, (each) => freeChoices(each, own.length > 1)));
  }
  return viewer.gm ? [...list, ...gmChoices(view), ...overrideChoices(view)] : list;
}
