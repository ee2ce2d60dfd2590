// What comes after the `#` of the page's address: a sheet's code, a party, or something in the book.
import * as z from "zod/mini";
import { book, say } from "./book";
import { meeting, rolledOn, type Offer } from "./meetings";
import { foeAsGiven, followed, MOST_FOES, newFoe, roomOffer, traitsLacking } from "./model/fights";
import { FILED, MOST_MEMBERS } from "./model/parties";
import { asFighter, differences, newKey } from "./model/table";
import type { Foe, Party } from "./model/types";

const LONGEST_LINK = 16_000;
export const [LONGEST_NAME, LONGEST_NOTE, MOST_HP] = [60, 200, 9999];

const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const text = z.string().check(z.maxLength(1000));
const list = <T extends z.ZodMiniType>(item: T, most: number) => z.array(item).check(z.maxLength(most));

const STATS = {
  id: z.optional(text),
  name: text.check(z.regex(/\S/)),
  hd: z.optional(z.union([whole(1, 100), z.string().check(z.regex(/^(1\/2|\d{1,3}[+-]\d{1,2})$/))])),
  hp: z.optional(whole(1, MOST_HP)),
  hp_left: z.optional(whole(0, MOST_HP)),
  str: whole(-99, 99),
  agl: whole(-99, 99),
  size: z.enum(book.sizes),
  weapon: z.enum(["close", "none", "natural"]),
  morale: z.optional(whole(0, 99)),
  rideable: z.optional(z.boolean()),
  lead: z.optional(z.boolean()),
  special: list(text, 100),
};
/** A sheet's code, from `views/session/table_link.py`. Older sheets have no `of`, `title` or `own`. */
const CODE = z.object({
  of: z.optional(z.tuple([text, text])),
  title: z.optional(text),
  party: list(z.object(STATS), MOST_MEMBERS),
  foes: list(z.object({ ...STATS, own: z.optional(list(text, 20)) }), MOST_FOES),
});
const PARTY = z.object({
  source: text,
  name: text,
  members: list(
    z.object({
      origin: text,
      stats: z.object(STATS),
      damage: whole(0, MOST_HP),
      note: text,
      sitsOut: z.boolean(),
      isInside: z.optional(z.boolean()),
    }),
    4 * MOST_MEMBERS,
  ),
});

async function unpacked(packed: string): Promise<unknown> {
  if (packed.length > LONGEST_LINK) throw new RangeError();
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** The address that carries a party whole, to be kept or passed on. */
export async function linkTo({ key, source = key, name, members }: Party) {
  const all = members.map(({ key, origin = key, ...rest }) => ({ ...rest, origin }));
  const stream = new Blob([JSON.stringify({ source, name, members: all })]).stream();
  const bytes = await new Response(stream.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const packed = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return new URL(`#party=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
}

function remarkOn(printed: Foe, now: Foe) {
  const { id, name } = printed.stats;
  if (traitsLacking(now, book.edition).length) return say("table.unpublished-left-out", { name });
  if (!book.edition.creatures.some((one) => one.id === id)) return say("table.unpublished", { name });
  return differences(printed.stats, now.stats).length ? say("table.changed-since", { name }) : "";
}

function fightIn({ title = "", foes }: z.infer<typeof CODE>): Offer {
  const printed = foes.map((foe) => (foe.own ? newFoe(foe, foe.own) : foeAsGiven(foe, book.edition)));
  const isInTheBook = (one: Foe, others: Foe[]) => others.some(({ stats }) => !differences(stats, one.stats).length);
  const rooms = book.rooms.filter((room) => room.title === title).map(roomOffer);
  const same = rooms.find((x) => x.foes.length === foes.length && printed.every((foe) => isInTheBook(foe, x.foes)));
  if (same) return { fight: same, remarks: [] };
  // The room may have changed since the sheet was printed, or the sheet may have its secrets.
  const names = (all: Foe[]) => String([...new Set(all.map(({ stats }) => stats.name))].toSorted());
  const changed = rooms.find((room) => names(room.foes) === names(printed));
  if (changed) return { fight: changed, remarks: [say("table.changed-since", { name: title })] };
  const now = printed.map((foe) => followed(foe, book));
  const remarks = printed.map((foe) => remarkOn(foe, followed(foe, book)));
  return { fight: { source: JSON.stringify([title, foes]), title, foes: now }, remarks };
}

function codeOffer(code: z.infer<typeof CODE>): Offer {
  const names = code.party.map(({ name }) => name);
  const members = code.party.map((given, at) => {
    const origin = `${given.name} ${names.slice(0, at).filter((name) => name === given.name).length}`;
    return { key: newKey(), ...asFighter(given), note: "", sitsOut: false, origin };
  });
  const source = code.of ? FILED + code.of[0] : JSON.stringify(names.toSorted());
  const party = { source, name: code.of?.[1] ?? "", members, isWhole: false };
  return { ...fightIn(code), party: code.of || members.length ? party : undefined };
}

/** What an address offers, if anything. It throws if the address is damaged. */
export async function offerIn(address: string): Promise<Offer | undefined> {
  const [, kind, value = ""] = address.match(/#(fight|party|foe|meet|roll|room)=(.*)/) ?? [];
  if (!kind) return;
  if (kind === "fight") return codeOffer(CODE.parse(await unpacked(value)));
  if (kind === "party") {
    const { members, ...rest } = PARTY.parse(await unpacked(value));
    const keyed = members.map((one) => ({ ...one, key: newKey(), stats: asFighter(one.stats).stats }));
    return { party: { ...rest, members: keyed, isWhole: true }, remarks: [] };
  }
  const name = decodeURIComponent(value);
  const creature = book.edition.creatures.find(({ id }) => id === name);
  const [room, table] = [book.rooms.find(({ id }) => id === name), book.tables.find(({ title }) => title === name)];
  if (kind === "room" && room) return { fight: roomOffer(room), remarks: [] };
  if (kind === "roll" && table) return rolledOn(table, book.edition);
  if (kind === "meet" && creature) return meeting(creature);
  if (kind === "foe" && creature) return meeting(creature, 1);
  return { remarks: [say("table.not-in-the-book")] };
}
