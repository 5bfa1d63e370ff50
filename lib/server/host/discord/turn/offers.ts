import { offerKey, type Offer } from "@/lib/rules/core/choice";
import { offersOf, partsOf, type Part } from "@/lib/rules/core/decision-parts";
import type { Position } from "../controls";
import { rowsOf, type Message } from "../reply";
import type { Screen } from "../screens";
import { bold, compose, fit, say, siteLink } from "../words";
import { asButtons, asSelect, chooser, MOST_BUTTONS, type Item } from "./chooser";
import type { Matter } from "./matter";

export const headingOf = ({ title }: Matter): string => `### ${say(title, 150)}`;

function partsScreen(screen: Screen, matter: Matter, at: Position, parts: Part[]): Message {
  const { subject } = at;
  const items = parts.map(({ decision, prompt, pending }) => ({
    label: pending ? prompt : `Change: ${prompt}`,
    to: { subject, part: decision },
  }));
  const { rows, turners } = chooser(screen, at, "Pick a decision", items);
  return {
    content: `${headingOf(matter)}\nWhich will you see to?`,
    components: [...rows, ...rowsOf([...turners, screen.button("Back", { kind: "go", at: { subject } })])],
  };
}

/** The offers of one decision: the main ones as buttons, and all others in a list under them. */
export function offersScreen(screen: Screen, matter: Matter, at: Position, notices: string[] = []): Message {
  const { subject } = at;
  const parts = partsOf(matter.offers, matter.decisions);
  if (at.part === null && parts.length > 1) return partsScreen(screen, matter, at, parts);
  const asked = parts.find(({ decision }) => decision === at.part);
  const part = asked ?? parts[0];
  const offers = offersOf(matter.offers, part, asked !== undefined && !asked.pending);
  const itemOf = (offer: Offer): Item => ({
    label: offer.label,
    detail: offer.detail,
    barred: offer.disabled?.refused,
    to: {
      subject,
      part: asked?.decision,
      draft: { offer: offerKey(offer), decision: offer.decision, epoch: matter.epoch, values: {} },
    },
  });
  const main = offers
    .filter(({ aside, rare, disabled }) => !aside && !rare && !disabled)
    .slice(0, MOST_BUTTONS);
  const others = offers
    .filter((offer) => !main.includes(offer))
    .toSorted((a, b) => Number(Boolean(a.disabled)) - Number(Boolean(b.disabled)))
    .map((offer) => ({ ...itemOf(offer), detail: offer.detail ?? offer.group }));
  const here = { subject, part: asked?.decision, page: at.page };
  const buttons = asButtons(screen, main.map(itemOf));
  const list = asSelect(screen, here, main.length > 0 ? "Other choices" : "Your choices", others);
  const ways = [
    ...list.turners,
    ...(parts.length > 1
      ? [screen.button(`All ${parts.length} decisions`, { kind: "go", at: { subject, part: null } })]
      : []),
    screen.button("Refresh", { kind: "go", at: here }),
  ];
  const prompt = part?.pending ? [`▶️ ${bold(part.prompt, 150)}`] : fit(matter.status, 300);
  return {
    content: compose(
      [...notices, headingOf(matter), ...fit(matter.latest, 400)],
      fit(matter.standing, 1000),
      [
        ...prompt,
        ...(offers.length > 0 ? [] : ["There is nothing for you to do here now."]),
        ...fit(buttons.lines, 800),
        ...siteLink("Open on the site", matter.path),
      ],
    ),
    components: [...buttons.rows, ...list.rows, ...rowsOf(ways)],
  };
}
