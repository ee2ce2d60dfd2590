// Reads what the phone stored when it kept one party: a list of states, the newest last.
import { foeAsGiven } from "./fights";
import { asFighter, EMPTY, newParty, noFight } from "./table";
import type { Book, Edition, Given, Member, Position, Screen, Stored, Table, Told } from "./types";

interface OldState {
  party: (Given & { sits_out?: unknown })[];
  foes: Given[];
  fight: { position: Position; log: Told[] } | null;
  screen: Screen | null;
}

/** Whether all that was stored is still so. Keys that have been added since don't count. */
const isStillSo = (old: unknown, now: unknown): boolean =>
  old && now && typeof old === "object"
    ? (!Array.isArray(old) || old.length === (now as unknown[]).length) &&
      Object.entries(old).every(([key, value]) => isStillSo(value, (now as Record<string, unknown>)[key]))
    : (old ?? null) === (now ?? null);

/** The nearest that can be had to a stored fight's edition. It has the book's note on a trait only if that still holds. */
function editionOf({ party, foes, rulings }: Position, { edition, phrases }: Book): Edition {
  const played = [...party, ...foes].flatMap(({ stats }) => stats.special);
  const changed = played.filter(
    ({ id, effects }) => !isStillSo(effects, edition.traits.find((trait) => trait.id === id)?.effects),
  );
  if (!changed.length && isStillSo(rulings, edition.rulings)) return edition;
  const traits = [...new Map([...edition.traits, ...changed].map((trait) => [trait.id, trait])).values()];
  const words = Object.assign(document.createElement("em"), { textContent: phrases["table.as-it-was"] }).outerHTML;
  const notes = [...new Map([...edition.notes, ...changed.map(({ id }): [string, string] => [id, words])])];
  return { ...edition, traits, notes, rulings, mark: JSON.stringify([changed.map(({ id }) => id), rulings]) };
}

const memberFrom = (given: OldState["party"][number], at: number): Member => ({
  key: `stored ${at}`,
  ...asFighter(given),
  note: "",
  sitsOut: Boolean(given.sits_out),
});

function tableFrom({ party, foes, fight, screen }: OldState, book: Book): Table {
  const { chosen } = EMPTY;
  const having = (members: Member[]) => ({ chosen, parties: [{ ...newParty(chosen), members }] });
  if (!fight || !screen) {
    const waiting = foes.map((foe) => foeAsGiven(foe, book.edition));
    return { ...having(party.map(memberFrom)), fights: [{ ...noFight(chosen), foes: waiting }] };
  }
  const members = fight.position.party.map(({ stats, left }, at) =>
    memberFrom({ ...stats, special: stats.special.map(({ id }) => id), hp_left: screen.party[at]?.left ?? left }, at),
  );
  const keyed = fight.position.party.map((one, at) => ({ ...one, stats: { ...one.stats, key: members[at]?.key } }));
  const [position, edition] = [{ ...fight.position, party: keyed }, editionOf(fight.position, book).mark];
  const play = { position, log: fight.log, screen, edition, voice: "", notes: [] };
  return { ...having(members), fights: [{ ...noFight(chosen), play }] };
}

export function migrated(text: string, book: Book): Stored {
  const states = JSON.parse(text) as OldState[];
  const editions = states.flatMap(({ fight }) => (fight ? editionOf(fight.position, book) : []));
  return { past: states.map((state) => tableFrom(state, book)), editions };
}
