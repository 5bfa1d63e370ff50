import { answersFor } from "@/lib/rules/core/answers";
import { fieldsFor } from "@/lib/rules/core/choice";
import { clip } from "@/lib/rules/text/discord";
import { buttonsOf, labelsOf, selectOf } from "../../support/discord";

const isDone = (screen) => screen.content?.startsWith("✅");
const has = (screen, label) => buttonsOf(screen).some((button) => button.label === label);

/** Turns the pages until one of these labels is there. */
export async function pressAny(person, screen, labels) {
  const wanted = ({ label }) => labels.some((each) => label === clip(each, 80) || label === clip(each, 100));
  const [button, option] = [buttonsOf(screen).find(wanted), selectOf(screen)?.options.find(wanted)];
  if (button) return person.pressButton(screen, button);
  if (option) return person.pickValues(screen, [option.value]);
  if (!has(screen, "Next page"))
    throw new Error(`${labels[0]} isn't among: ${labelsOf(screen).join(", ")}\n${screen.content}`);
  return pressAny(person, await person.press(screen, "Next page"), labels);
}

async function answer(person, screen, field, fields, command) {
  const value = command[field.name];
  if (screen.modal) {
    const texts = screen.modal.components.map(({ label }) =>
      String(command[fields.find((each) => clip(each.label, 45) === label).name]),
    );
    return person.submit(screen, ...texts);
  }
  if (field.kind === "pick")
    return pressAny(person, screen, [field.options.find((option) => option.value === value).label]);
  const places = field.options.flatMap((option, index) =>
    value.includes(option.value) ? String(index) : [],
  );
  return person.pickValues(screen, places);
}

/** Makes exactly this command from a player's private screen, by reading it and pressing what it shows. */
export async function makeByButtons(person, first, { offer, command, prompts }) {
  let screen = first;
  const others = buttonsOf(screen).find(({ label }) => /^All \d+ decisions$/.test(label));
  if (others && prompts) screen = await pressAny(person, await person.pressButton(screen, others), prompts);
  screen = await pressAny(person, screen, [offer.label, `${offer.label} (${offer.group})`]);
  const fields = fieldsFor(offer.fields, command);
  const given = {};
  for (let presses = 0; !isDone(screen); presses++) {
    if (presses > 40 || screen.content?.startsWith("⚠️"))
      throw new Error(`${JSON.stringify(command)}\n${screen.content}`);
    const shown = answersFor(offer.fields, given);
    const differs = ({ name }) => JSON.stringify(shown[name]) !== JSON.stringify(command[name]);
    let field;
    if (screen.modal)
      field = fields.find(({ label }) => clip(label, 45) === screen.modal.components[0].label);
    else if (!has(screen, "Confirm"))
      field = fields.find(
        ({ label, name }) =>
          !(name in given) && screen.content.replaceAll("\\", "").includes(`▶️ **${label}**`),
      );
    else if (!(field = fields.find((each) => !(each.name in given) && differs(each)))) {
      screen = await person.press(screen, "Confirm");
      continue;
    } else
      screen = await pressAny(person, screen, [
        `Change: ${field.label}`,
        `☐ ${field.label}`,
        `☑ ${field.label}`,
      ]);
    if (!field) {
      // It asks for something that follows from a default which has yet to be changed.
      screen = await person.pressButton(
        screen,
        buttonsOf(screen).find(({ disabled }) => !disabled),
      );
      continue;
    }
    const typed = screen.modal ? fields.filter(({ kind }) => kind === "number" || kind === "text") : [field];
    for (const { name } of typed) given[name] = command[name];
    if (field.kind !== "flag") screen = await answer(person, screen, field, fields, command);
  }
  return screen;
}
