import { randomInt } from "node:crypto";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { DATABASE_FILE, openDatabase, type Db } from "@/db/open";
import { diceFrom, type Dice } from "@/lib/rules/core/dice";
import { backUpBeforeUpgrade } from "./backup-files";
import type { Bot } from "./outside";

/** One open connection to a user's browser or program. */
export interface Stream {
  reader: "program" | "page";
  send(message: object): void;
  close(): void;
}

/** A piece of timed work that is failing. */
export interface Failure {
  job: string;
  campaignId: string | null;
  cause: string;
  since: number;
  lastAt: number;
}

/** All that the running server holds. */
export interface Hall {
  dataDir: string;
  db: Db;
  clock(): number;
  dice: Dice;
  /** Open streams, by user. */
  listeners: Map<string, Set<Stream>>;
  /** What to announce once the running transaction commits, each thing once. */
  announcements: Map<string, () => void>;
  /** Recent attempts, by what is being limited. */
  attempts: Map<string, number[]>;
  /** By job and campaign. */
  failures: Map<string, Failure>;
  /** The backup that is being written, if one is. */
  backingUp?: Promise<void>;
  /** Settles when the tidying that has been asked for is done. */
  tidied: Promise<void>;
  /** Only while the admin has set a token. */
  bot?: Bot;
  /** Hears of each fault that was contained. Tests throw it, so that a crash can't pass for a refusal. */
  onFault?(error: unknown): void;
}

// Next loads each module several times in one process, so the one Hall lives on `globalThis`.
const home = globalThis as { tamerhall?: Hall };

export function dataDirectory(): string {
  return path.resolve(/*turbopackIgnore: true*/ process.env.DATA_DIR || "data");
}

export function openHall(
  dataDir: string,
  clock = Date.now,
  dice = diceFrom((bound) => randomInt(bound)),
): Hall {
  closeHall();
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const db = openDatabase(path.join(/*turbopackIgnore: true*/ dataDir, DATABASE_FILE), (client) =>
    backUpBeforeUpgrade(client, dataDir, clock()),
  );
  home.tamerhall = {
    dataDir,
    db,
    clock,
    dice,
    listeners: new Map(),
    announcements: new Map(),
    attempts: new Map(),
    failures: new Map(),
    tidied: Promise.resolve(),
  };
  return home.tamerhall;
}

export function closeHall(): void {
  home.tamerhall?.bot?.stop();
  home.tamerhall?.db.$client.close();
  home.tamerhall = undefined;
}

export function hall(): Hall {
  return home.tamerhall ?? openHall(dataDirectory());
}

export function db(): Db {
  return hall().db;
}

export function now(): number {
  return hall().clock();
}

export function noteFault(error: unknown): void {
  home.tamerhall?.onFault?.(error);
}
