// Fights: the foes that wait, which follow the book, and the play, which keeps its own edition.
import { asFighter, differences, fightOf, newKey, noFight, partyOf, withFight, withParty } from "./table";
import type { Answer, Book, Edition, Entrant, Fight, Fighter, Foe, Given, Play, Room, Stats, Table } from "./types";

export const MOST_FOES = 100;

/** Foes that a code, a link or a roll puts forward. */
export interface FightOffer {
  source: string;
  title: string;
  room?: string;
  foes: Foe[];
}

export const newFoe = (given: Given, own: string[] = []): Foe => ({
  key: newKey(),
  ...asFighter(given),
  note: "",
  own,
});

/** A foe from before foes said which stats were their own: those are whichever differ from the book's. */
export function foeAsGiven(given: Given, edition: Edition) {
  const usual = edition.creatures.find(({ id }) => id === given.id);
  return newFoe(given, usual ? differences(given, usual) : []);
}

export function roomOffer(room: Room): FightOffer {
  const all = room.foes.flatMap(([given, count]) => Array<Given>(Math.min(count, MOST_FOES)).fill(given));
  const foes = all.map((given, at) => ({ ...newFoe(given), key: `${room.id}/${at}`, room: room.id }));
  return { source: room.id, title: room.title, room: room.id, foes };
}

/** The room after the fight's own, and after any whose foes were added to it. */
export function nextRoom({ room, sources }: Fight, book: Book) {
  const at = book.rooms.findLastIndex(({ id }) => id === room || sources.includes(id));
  const next = book.rooms[at + 1];
  return next?.chapter === book.rooms[at]?.chapter ? next : undefined;
}

export function followed(foe: Foe, book: Book): Foe {
  const usual = foe.room
    ? book.rooms.find(({ id }) => id === foe.room)?.foes.find(([{ name }]) => name === foe.stats.name)?.[0]
    : book.edition.creatures.find(({ id }) => id === foe.stats.id);
  const own = Object.fromEntries(foe.own.map((key) => [key, foe.stats[key as keyof Stats]]));
  return usual ? { ...foe, stats: asFighter({ ...usual, ...own }).stats } : foe;
}

/** The table with every fight that has not begun as the book now has it. */
export function following(table: Table, book: Book): Table {
  const fights = table.fights.map((fight) => {
    if (fight.play) return fight;
    const room = fight.isAsKeyed && book.rooms.find(({ id }) => id === fight.room);
    const foes = room ? roomOffer(room).foes.slice(0, MOST_FOES) : fight.foes.map((foe) => followed(foe, book));
    return { ...fight, foes };
  });
  return { ...table, fights };
}

export const isARide = (play: Play) => play.position.helpers !== undefined;
/** The foes that wait to join a grapple. A mount is kept among the foes, in case it is then fought. */
export const reserveOf = ({ play, foes }: Fight) => (play && !isARide(play) ? foes : []);

/** Whether a fight has anything that a new one would take away. */
export const isOpen = (fight: Fight) =>
  fight.play
    ? !fight.play.screen.is_over || Boolean(fight.play.screen.may_fight_on) || reserveOf(fight).length > 0
    : fight.foes.length > 0;

export const withFoes = (table: Table, change: (foes: Foe[]) => Foe[]) => {
  const fight = fightOf(table);
  return withFight(table, { ...fight, foes: change(fight.foes).slice(0, MOST_FOES), isAsKeyed: false });
};

export const withMoreFoes = (table: Table, { source, foes }: FightOffer) => {
  const fight = fightOf(table);
  const more = foes.map((foe) => ({ ...foe, key: newKey() }));
  return withFoes(withFight(table, { ...fight, sources: [...fight.sources, source] }), (old) => [...old, ...more]);
};

export const withNewFight = (table: Table, { source, foes, ...rest }: FightOffer) =>
  withFight(table, {
    ...rest,
    party: table.chosen,
    foes: foes.slice(0, MOST_FOES),
    sources: [source],
    isAsKeyed: Boolean(rest.room),
  });

/** Ends the fight. Its wounds are already the party's, and its rooms are kept so that the next can be offered. */
export function withNoFight(table: Table) {
  const { room, sources } = fightOf(table);
  return withFight(table, { ...noFight(table.chosen), room, sources });
}

export const traitsLacking = ({ stats }: Fighter, edition: Edition) =>
  stats.special.filter((id) => !edition.traits.some((trait) => trait.id === id));

/** A fighter as the engine takes it, with its traits written out. */
export const entered = (one: Fighter & { sitsOut?: boolean }, edition: Edition) => ({
  ...one.stats,
  special: one.stats.special.map((id) => edition.traits.find((trait) => trait.id === id)),
  key: one.key,
  damage: one.damage,
  sits_out: one.sitsOut,
});

export const keyOf = ({ stats }: Entrant) => stats.key ?? stats.name;

/** Keeps the engine's answer, and gives the party the wounds that it shows, even in the middle of a round. */
export function withAnswer(table: Table, { position, log, screen }: Answer, book: Book): Table {
  const [party, fight] = [partyOf(table), fightOf(table)];
  const members = party.members.map((member) => {
    const at = position.party.findIndex(({ stats }) => stats.key === member.key);
    const [now, before] = [screen.party[at], fight.play?.screen.party[at]];
    if (!now) return member;
    const hp = before?.full === now.full ? member.stats.hp : now.full;
    const hurt = { ...member, stats: { ...member.stats, hp }, damage: now.full - now.left };
    // A ride's screen says nothing of this, and one who is sitting out stays as they were.
    const isTold = now.is_inside !== undefined && (!now.is_out || now.is_inside || before?.is_inside);
    return isTold ? { ...hurt, sitsOut: Boolean(now.is_inside), isInside: now.is_inside } : hurt;
  });
  const isIn = (foe: Foe) => position.foes.some(({ stats }) => stats.key === foe.key);
  const notes = fight.foes.filter((foe) => foe.note && isIn(foe)).map((foe): [string, string] => [foe.key, foe.note]);
  const { edition = book.edition.mark, notes: older = [] } = fight.play ?? {};
  const play = { position, log, screen, edition, voice: book.voice, notes: [...new Map([...notes, ...older])] };
  const asRidden = (foe: Foe) => ({
    ...foe,
    stats: { ...foe.stats, hp: screen.foes[0]?.full },
    own: foe.stats.hp ? foe.own : [...foe.own, "hp"],
  });
  const foes = isARide(play)
    ? fight.foes.map((foe) => (isIn(foe) ? asRidden(foe) : foe))
    : fight.foes.filter((foe) => !isIn(foe));
  return withFight(withParty(table, { ...party, members }), { ...fight, foes, play, isAsKeyed: false });
}

/** Takes the play away and leaves the foes, so that a mount can be fought. */
export const withoutPlay = (table: Table) => withFight(table, { ...fightOf(table), play: undefined });

export function noteOn(table: Table, key: string) {
  const member = partyOf(table).members.find((one) => one.key === key);
  return member?.note ?? fightOf(table).play?.notes.find(([whose]) => whose === key)?.[1] ?? "";
}

/** Puts a note on anyone in the play. A member's stays with it from fight to fight. */
export function withNote(table: Table, key: string, note: string): Table {
  const [party, fight] = [partyOf(table), fightOf(table)];
  const noted = <T extends Fighter>(all: T[]) => all.map((one) => (one.key === key ? { ...one, note } : one));
  if (!fight.play || party.members.some((one) => one.key === key))
    return withParty(table, { ...party, members: noted(party.members) });
  const notes = [...new Map([...fight.play.notes, [key, note]])];
  return withFight(table, { ...fight, foes: noted(fight.foes), play: { ...fight.play, notes } });
}
