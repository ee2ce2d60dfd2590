// The table as a whole. Every function in this folder gives a new value, and changes none.
import type { Fight, Given, Party, Stats, Table } from "./types";

export const newKey = () => Math.random().toString(36).slice(2, 10);
export const newParty = (key = newKey()): Party => ({ key, name: "", members: [], seen: [] });
export const noFight = (party: string): Fight => ({ party, title: "", foes: [], sources: [] });
export const EMPTY: Table = { parties: [newParty("first")], fights: [], chosen: "first" };

export const partyOf = (table: Table) =>
  table.parties.find(({ key }) => key === table.chosen) ?? newParty(table.chosen);
export const fightOf = (table: Table, key = table.chosen) =>
  table.fights.find(({ party }) => party === key) ?? noFight(key);

/** Puts one in place of the one that has its key, or else last. */
export const withOne = <T extends { key: string }>(all: T[], one: T) =>
  all.some(({ key }) => key === one.key) ? all.map((other) => (other.key === one.key ? one : other)) : [...all, one];

/** Keeps a party, and makes it the chosen one. */
export const withParty = (table: Table, party: Party): Table => ({
  ...table,
  parties: withOne(table.parties, party),
  chosen: party.key,
});

export const withFight = (table: Table, fight: Fight): Table => ({
  ...table,
  fights: [...table.fights.filter(({ party }) => party !== fight.party), fight],
});

export function withoutParty(table: Table, key: string): Table {
  const parties = table.parties.filter((party) => party.key !== key);
  const fights = table.fights.filter(({ party }) => party !== key);
  return parties[0] ? { parties, fights, chosen: parties[0].key } : EMPTY;
}

const STATS = [
  "id",
  "name",
  "hd",
  "hp",
  "str",
  "agl",
  "size",
  "weapon",
  "morale",
  "rideable",
  "lead",
  "special",
] as const;
// A tick that is off is as good as none.
const valueOf = (stats: Stats, key: keyof Stats) => (stats[key] === false ? undefined : (stats[key] ?? undefined));

/** Parts what a book or a link gives into the stats, always in one order, and the damage taken. */
export const asFighter = (given: Given) => ({
  stats: Object.fromEntries(STATS.map((key) => [key, valueOf(given, key)])) as unknown as Stats,
  damage: given.hp ? Math.max(0, given.hp - (given.hp_left ?? given.hp)) : 0,
});

export function differences(one: Stats, other: Stats): string[] {
  const written = (stats: Stats, key: keyof Stats) => [valueOf(stats, key)].flat().toSorted().join("\n");
  return STATS.filter((key) => written(one, key) !== written(other, key));
}
