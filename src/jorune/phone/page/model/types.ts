// What the book tells the page, what the engine answers, and what the GM has entered.

/** A fighter's stats. Its traits are ids, so they follow the book. */
export interface Stats {
  id?: string;
  name: string;
  hd?: number | string;
  hp?: number;
  str: number;
  agl: number;
  size: string;
  weapon: string;
  morale?: number;
  rideable?: boolean;
  lead?: boolean;
  special: string[];
}

/** Stats as a book or a link gives them. */
export type Given = Stats & { hp_left?: number };

export interface Trait {
  id: string;
  name: string;
  kind: string;
  effects: unknown[];
}

/** All that a fight needs of a book. `habits` and `notes` are HTML by id, and `rules` is HTML too. */
export interface Edition {
  mark: string;
  creatures: Given[];
  habits: [string, string][];
  traits: Trait[];
  notes: [string, string][];
  rough: string[];
  rulings: Record<string, string>;
  rolls: Record<string, string>;
  rules: string[];
}

export interface Room {
  id: string;
  title: string;
  chapter: string;
  foes: [Given, count: number][];
}

export type Dice = [count: number, sides: number, modifier?: number];

export interface EncounterTable {
  title: string;
  text: string;
  dice: Dice;
  rows: [highest: number, id: string, name: string][];
}

export interface Book {
  title: string;
  edition: Edition;
  rooms: Room[];
  tables: EncounterTable[];
  appearing: { id: string; text: string; dice: Dice | null }[];
  phrases: Record<string, string>;
  /** It changes whenever the same position might be shown in other words. */
  voice: string;
  most: number;
  sizes: string[];
  runtime: string;
}

export interface Entrant {
  stats: Omit<Given, "special"> & { key?: string; special: Trait[] };
  left: number;
  out: string;
}

/** The engine's own record of a fight or a ride. These are the only keys that the page reads. */
export interface Position {
  party: Entrant[];
  foes: Entrant[];
  rulings: Record<string, string>;
  dice: number[];
  ending: string;
  tactic?: string;
  foe_tactic?: string;
  helpers?: number;
}

export interface Shown {
  name: string;
  left: number;
  full: number;
  is_out: boolean;
  marks: string[];
  is_inside?: boolean;
  choices?: string[];
}

export interface Told {
  title: string;
  lines: string[];
}

/** A position in words, from `text/phone_screen.py`. Its sides are in the position's order. */
export interface Screen {
  title: string;
  party: Shown[];
  foes: Shown[];
  may_change?: boolean;
  is_over?: boolean;
  may_fight_on?: boolean;
  checks?: [who: string, roll: string, why: string][];
  notes?: string[];
  story?: string[];
  prompt?: string;
  pips?: number[];
  stabs?: [side: string, label: string][];
  tactics?: [tactic: string, label: string][];
  foe_tactics?: [tactic: string, label: string][];
}

export interface Answer {
  position: Position;
  log: Told[];
  screen: Screen;
}

export interface Fighter {
  key: string;
  stats: Stats;
  damage: number;
  note: string;
}

export interface Member extends Fighter {
  /** Whether it starts a fight outside the grapple. That lasts until it has joined one. */
  sitsOut: boolean;
  /** Whether it sits out because its last fight left it inside a foe. */
  isInside?: boolean;
  /** Who it is in its party's codes and links, whatever it has been renamed to. */
  origin?: string;
}

export interface Party {
  key: string;
  name: string;
  members: Member[];
  /** Which party it is in codes and links. */
  source?: string;
  /** Each member as a code has given it. One that comes again is no news, and changes nothing. */
  seen: string[];
}

/** A foe that is not yet in a grapple. It follows its `room`, or else its creature, but for its `own` stats. */
export interface Foe extends Fighter {
  own: string[];
  room?: string;
}

/** A fight that is under way, by the rules of the `edition` with this mark. */
export interface Play extends Answer {
  edition: string;
  voice: string;
  /** The notes on its foes, each after the foe's key or else its name. */
  notes: [string, string][];
}

/** A party's present fight. `sources` are the codes and links that it was made from. */
export interface Fight {
  party: string;
  title: string;
  foes: Foe[];
  sources: string[];
  room?: string;
  /** Whether its foes are still just those of its room. */
  isAsKeyed?: boolean;
  play?: Play;
}

/** All that the GM has entered, at one moment. */
export interface Table {
  parties: Party[];
  fights: Fight[];
  chosen: string;
}

/** What the phone stores: each table that can be gone back to, the newest last, and the editions that they use. */
export interface Stored {
  past: Table[];
  editions: Edition[];
}
