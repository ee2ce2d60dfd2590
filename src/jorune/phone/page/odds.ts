// Works out the odds that are wanted, one at a time, with an engine of its own so that play never waits for them.
import { signal } from "@preact/signals";
import { say } from "./book";
import { Engine, Stopped } from "./engine";

// A sum that is no longer wanted is stopped if it takes longer than starting again would.
const PATIENCE_MS = 2500;

export interface Odds {
  figures?: [what: string, chance: string][];
  exact?: Record<string, string>;
  note?: string;
  refused?: string;
  mayImprove?: boolean;
  mayRetry?: boolean;
}

export const reckoner = new Engine();
/** The answers, each by its request in JSON. */
export const known = signal(new Map<string, Odds>());
let wanted: string[] = [];
let isWorking = false;

const learn = (key: string, odds: Odds) => (known.value = new Map(known.value).set(key, odds));

// Every tactic has a quick answer before any estimate is replaced.
export const nextToAsk = (keys: string[]) =>
  keys.find((key) => !known.value.has(key)) ?? keys.find((key) => known.value.get(key)?.mayImprove);

function giveUp(key: string) {
  const instead = known.value.get(key) ?? { refused: say("table.not-worked-out"), mayRetry: true };
  learn(key, { ...instead, mayImprove: false });
}

async function workOut(key: string) {
  const watch = setInterval(() => wanted.includes(key) || reckoner.stop(), PATIENCE_MS);
  try {
    learn(key, await reckoner.ask<Odds>({ ...(JSON.parse(key) as object), quickly: !known.value.has(key) }));
  } catch (error) {
    if (!(error instanceof Stopped)) giveUp(key);
  }
  clearInterval(watch);
}

export async function want(keys: string[]) {
  wanted = keys;
  if (isWorking) return;
  isWorking = true;
  for (let key; (key = nextToAsk(wanted));) await workOut(key);
  isWorking = false;
}

export function retry(key: string) {
  known.value = new Map([...known.value].filter(([other]) => other !== key));
  void want(wanted);
}

export function cancel() {
  wanted.forEach(giveUp);
  reckoner.stop();
}
