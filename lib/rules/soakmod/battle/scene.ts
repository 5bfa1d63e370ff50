import { must } from "../../core/json";
import type { Clash, Fall, Figure, Scene } from "./types";

export function isOut(figure: Figure): boolean {
  return figure.gone || figure.wounds >= figure.boxes;
}

export function figureById<Who extends Figure>(figures: Who[], id: string): Who {
  return must(
    figures.find((each) => each.id === id),
    "The Digimon",
  );
}

export function isClose(one: Figure, other: Figure): boolean {
  return one.group === other.group;
}

export function clashOf(scene: Pick<Scene, "clashes">, { id }: Figure): Clash | undefined {
  return scene.clashes.find((clash) => clash.controller === id || clash.held === id);
}

export function fallOf(scene: Pick<Scene, "falls">, { id }: Figure): Fall | undefined {
  return scene.falls.find((fall) => fall.who.includes(id));
}

/** All the others that can still fight, foes first. */
export function othersOf<Who extends Figure>(scene: Scene<Who>, self: Figure): Who[] {
  const others = scene.fighters.filter((each) => each.id !== self.id && !isOut(each));
  return others.sort((a, b) => Number(a.side === self.side) - Number(b.side === self.side));
}

/** soakmod.range: the Close groups of the sky or of the ground. */
export function groupsOf(scene: Scene, inAir: boolean): Figure[][] {
  const here = scene.fighters.filter((each) => each.inAir === inAir && !each.gone);
  const numbers = [...new Set(here.map((each) => each.group))];
  return numbers.map((group) => here.filter((each) => each.group === group));
}

export const landingDecision = ({ at, round }: Fall): string => `landing:${at}:${round}`;
