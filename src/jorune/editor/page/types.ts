// What the server sends and takes. `editor/requests.py` has the schema of each request.

export type Value = string | number | boolean | null | undefined | Value[] | Values;
export interface Values {
  [key: string]: Value;
}
/** The keys and indexes that lead to a value. */
export type Trail = (string | number)[];
export type Kind = "book" | "chapter" | "creature" | "trait" | "proficiency" | "party";

export interface Schema {
  type?: string | string[];
  description?: string;
  default?: Value;
  enum?: string[];
  examples?: string[];
  pattern?: string;
  maxLength?: number;
  maxItems?: number;
  contentMediaType?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  const?: Value;
  not?: Schema;
  anyOf?: Schema[];
  propertyNames?: Schema;
  allOf?: { if: Schema; then: Schema }[];
}

export interface Message {
  path: string;
  line: number;
  column: number;
  width: number;
  trail: Trail;
  member: string;
  is_error: boolean;
  code: string;
  problem: string;
  remedy: string;
}

/** Typing that a file does not have. It changes the version `base`, which had the text `original`. */
export interface Draft {
  id?: string;
  base: string;
  text?: string;
  original?: string;
  values?: Values;
  /** The JSON of what the file had for each of `values`. */
  was?: Record<string, string>;
}

/** A file with no `version` does not exist, and one with no `values` can't be shown as a form. */
export interface BookFile {
  path: string;
  kind: string;
  version: string;
  text: string;
  values?: Values;
  inherited?: Values;
  drafts: Draft[];
  moved_to?: string | null;
}

export interface Named {
  id: string;
  name: string;
  about: string;
}
export interface Fighter extends Named {
  path: string;
}
export interface Family {
  name: string;
  address: string;
  used: string[];
  all: string[];
}
export interface Thing {
  path: string;
  kind: Kind;
  name: string;
  is_unlisted?: boolean;
}
export interface Choices {
  folder: string;
  files: string[];
  traits: (Named & { kind: string; rule: string; is_example: boolean })[];
  sections: Named[];
  habitats: string[];
  designs: string[];
  profiles: string[];
  pictures: { path: string; address: string }[];
  fonts: Family[];
  usual_fonts: Record<string, { name: string; address: string }>;
  usual_colours: Record<string, string>;
}
/** A section that has a fight. With a `problem`, it has no odds. */
export interface Room {
  path: string;
  name: string;
  number: string;
  about: string;
  kinds: string[];
  problem: string;
  file: string;
  line: number;
}
/** A chapter that has fights. Its `mark` changes whenever their odds may have. */
export type Adventure = { path: string; name: string; mark: string; rooms: Room[] };
export interface Outline {
  version: string;
  id: string;
  title: string;
  settings: string;
  things: Thing[];
  creatures: Fighter[];
  characters: Fighter[];
  parties: (Fighter & { members: { name: string; path: string }[] })[];
  adventures: Adventure[];
  printer: string;
  cards: { size: string; layout: string };
  renamed: Record<string, string>;
  choices?: Choices;
}

export type Box = [left: number, top: number, width: number, height: number];
export interface Page {
  picture: string;
  spots: { path: string; line: number; box: Box }[];
  marks: { path: string; line: number; text: string }[];
  gap: number;
  is_the_back?: boolean;
  version?: string;
  old_odds?: string[];
}
export interface Layout {
  id: string;
  size: [number, number];
  pages: Page[];
}

export interface Change {
  id: number;
  label: string;
  time: number;
  files: Record<string, [before: string, after: string]>;
  undoes: number;
  is_undone: boolean;
}
export interface Printing {
  kind?: string;
  asked?: Values;
  is_busy?: boolean;
  is_outdated?: boolean;
  done?: number;
  total?: number;
  refusal?: string;
  folder?: string;
  files?: { name: string; about: string; address: string }[];
  findings?: string[];
  messages?: Message[];
}
export interface Welcome {
  folder: string;
  is_given: boolean;
  advice: string;
  books: { folder: string; title: string }[];
  shipped: string;
}
export interface ServerState {
  stamp: string;
  is_read_only: boolean;
  welcome?: Welcome;
  outline?: Outline;
  layout?: Layout;
  messages?: Message[];
  is_last_good?: boolean;
  paging?: { is_busy: boolean; refusal: string; behind: string[] };
  printing?: Printing;
  history?: Change[];
  undo?: number;
  redo?: number;
  drafts?: { path: string; id: string }[];
}

export type Side = { path: string; count: number }[];
export type Question = { party: Side; foes: Side; choices: Record<string, string>; target: number };
/** The rooms are named by what follows the `#` of their paths, and kept for each chapter. */
export type RoutePlan = {
  party: Side;
  chapter: string;
  tactic: string;
  rest: string;
  rooms: Record<string, { order: string[]; unticked: string[] }>;
};
export type Tonight = { party: string; fights: Side[]; rest?: string; size?: string; layout?: string };
export type PressOrder = Record<string, string | boolean>;
export type Pair = [string, string];
export type Changes = [words: string, chance: string, surprise: string][];
export interface Odds {
  charts: {
    title: string;
    rolls: string[];
    outcomes: [kind: string, words: string, chance: string, width: string][];
    rounds: string;
    drops: string;
    loses: string;
  }[];
  verdict: string;
  left_out: string[];
  notes: string[];
  tuning: { notes: string[]; suggestions: Changes; steps: Changes } | null;
}
export interface Route {
  title: string;
  points: [through: number, noLosses: number][];
  labels: string[];
  worst: number | null;
  verdict: string;
  tables: string[][][];
  notes: string[];
}
export type Retyping = { path: string; line: number; old: string; new: string };
export type RouteQuestion = { party: Side; rooms: string[]; tactic: string; rest: string };
export interface Suggestions<How> {
  lead?: string;
  suggestions: ({ words: string; chance: string } & How)[];
  notes: string;
}
export interface SaveAnswer {
  file: BookFile;
  is_outdated: boolean;
  faults: Message[];
}
export interface Undone {
  change: Change;
  in_the_way?: { later: Change[]; by_others: string[] };
}

type Path = { path: string };
type Typed = Path & { typed: Draft };
type Nothing = Record<string, never>;
/** Each request's name, with what it takes and what it gives. */
export interface Requests {
  state: [{ stamp?: string; outline?: string; layout?: string; wants_pages: boolean }, ServerState];
  schemas: [Nothing, Record<string, Schema>];
  choose: [{ folder?: string; title?: string }, Nothing];
  open: [Path, BookFile];
  save: [Typed, SaveAnswer];
  keep: [Typed, Nothing];
  set_aside: [Typed, Nothing];
  set_asides: [Nothing, { texts: { name: string; text: string }[] }];
  make: [{ kind: string; name: string; extends: string; text: string }, { open: string }];
  copy: [Path & { name: string }, { open: string }];
  rename: [Path & { name: string }, { open: string }];
  delete: [Path & { base: string; is_sure: boolean }, { users?: string[] }];
  undo: [{ id?: number; is_redo?: boolean; anyway?: boolean }, Undone];
  statblock: [Path, { statline: string; dice: Pair[]; alone: Pair[]; left_out: string; is_last_good: boolean }];
  trait: [Path & { creature: string; is_alone: boolean }, { creature: string; rows: string[][] }];
  danger: [Path, { danger: string; parties: Pair[] }];
  tune: [Path & { party: Side; target: number }, Suggestions<{ values: Values | null }>];
  tune_room: [RouteQuestion & { kind: number; target: number }, Suggestions<{ edit: Retyping | null }>];
  retype: [Retyping, Nothing];
  route: [RouteQuestion, Route];
  odds: [Question, Odds];
  proof: [Path, { pictures: Record<string, string[]>; messages: Message[]; is_last_good: boolean }];
  products: [{ only: string[] }, Nothing];
  press: [{ order: PressOrder }, Nothing];
  tonight: [Tonight, Nothing];
}
export interface Uploads {
  asset: { path: string; family: Family | null };
  import: { written: string[]; messages: Message[] };
  "import-over": Uploads["import"];
}
