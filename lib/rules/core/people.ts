export const ROLES = ["gm", "cogm", "player", "spectator"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_NAMES: Record<Role, string> = {
  gm: "GM",
  cogm: "Co-GM",
  player: "Player",
  spectator: "Spectator",
};

/** A member of a campaign. */
export interface Person {
  id: string;
  name: string;
  role: Role;
}

export function isGm(person: { role: Role }): boolean {
  return person.role === "gm" || person.role === "cogm";
}
