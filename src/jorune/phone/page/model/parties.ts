// Parties, and what a sheet's code or another phone's link adds to them.
import { differences, fightOf, newParty, partyOf, withOne, withParty } from "./table";
import type { Member, Party, Table } from "./types";

export const MOST_MEMBERS = 24;
/** What a party's `source` starts with if the book gave its id. Two such parties are never taken for one. */
export const FILED = "id:";

/** A party in a code, or in a link that `isWhole`, with its wounds and notes. Each member has an `origin`. */
export interface PartyOffer {
  source: string;
  name: string;
  members: Member[];
  isWhole: boolean;
}

/** What to do about the party that an offer seems to be for. */
export type Verdict = "take" | "keep" | "another";

/** Keeps a member. A party has one named lead. */
export function withMember(party: Party, member: Member): Party {
  const led = (other: Member) => ({ ...other, stats: { ...other.stats, lead: undefined } });
  return { ...party, members: withOne(member.stats.lead ? party.members.map(led) : party.members, member) };
}

const versionOf = ({ origin, stats, damage }: Member) => JSON.stringify([origin, stats, damage]);
const isSeen = (party: Party, offer: PartyOffer, one: Member) => !offer.isWhole && party.seen.includes(versionOf(one));

function counterpart(party: Party, offer: PartyOffer, one: Member) {
  const originOf = (member: Member) => member.origin ?? member.key;
  const isClaimed = (member: Member) => offer.members.some(({ origin }) => origin === originOf(member));
  return (
    party.members.find((member) => originOf(member) === one.origin) ??
    party.members.find((member) => member.stats.name === one.stats.name && !isClaimed(member))
  );
}

/** A member as the offer would have it. A code leaves it its wounds, its note and hit points that were rolled here. */
function taken(mine: Member, theirs: Member, offer: PartyOffer): Member {
  if (offer.isWhole) return { ...theirs, key: mine.key };
  const stats = { ...theirs.stats, hp: theirs.stats.hp ?? mine.stats.hp };
  return { ...mine, stats, damage: theirs.damage || mine.damage };
}

/** The members whom an offer would alter, each as it is and as it would be. */
export function disputed(party: Party, offer: PartyOffer) {
  return offer.members.flatMap((theirs) => {
    const mine = counterpart(party, offer, theirs);
    if (!mine || isSeen(party, offer, theirs)) return [];
    const other = taken(mine, theirs, offer);
    const isSame = mine.damage === other.damage && mine.note === other.note && mine.sitsOut === other.sitsOut;
    return isSame && !differences(mine.stats, other.stats).length ? [] : [[mine, other] as const];
  });
}

/** The party that an offer seems to be for, and whether that is sure. */
export function match(table: Table, offer: PartyOffer) {
  const parties = [partyOf(table), ...table.parties];
  const knowsAll = (party: Party) => offer.members.every((one) => isSeen(party, offer, one));
  const shared = (party: Party) => offer.members.filter((one) => counterpart(party, offer, one)).length;
  const same = parties.filter((party) => (party.source ?? party.key) === offer.source);
  const alike = parties
    .filter(({ source }) => !(source?.startsWith(FILED) && offer.source.startsWith(FILED)))
    .filter((party) => 2 * shared(party) > offer.members.length);
  const candidates = same.length ? same : alike;
  const party = candidates.find(knowsAll) ?? candidates[0];
  const hasTheSameNames = (one: Party) => [one.members.length, offer.members.length].every((n) => n === shared(one));
  return party && { party, isSure: same.length > 0 || knowsAll(party) || hasTheSameNames(party) };
}

/** Those in an offer whom the party lacks: the `added`, and those that the GM has `removed` before. */
export function lacking(party: Party, offer: PartyOffer) {
  const all = offer.members.filter((one) => !counterpart(party, offer, one));
  const removed = all.filter((one) => isSeen(party, offer, one));
  return { added: all.filter((one) => !removed.includes(one)), removed };
}

function merged(party: Party, offer: PartyOffer, verdict: Verdict): Party {
  let result = party;
  const toTake = verdict === "take" ? disputed(party, offer).map(([mine]) => mine) : [];
  for (const theirs of offer.members) {
    const mine = counterpart(party, offer, theirs);
    const now = result.members.find(({ key }) => key === mine?.key);
    if (!mine || !now) continue;
    result = withMember(result, {
      ...(toTake.includes(mine) ? taken(now, theirs, offer) : now),
      origin: theirs.origin,
    });
  }
  const hasALead = result.members.some(({ stats }) => stats.lead);
  for (const one of lacking(party, offer).added)
    result = withMember(result, hasALead ? { ...one, stats: { ...one.stats, lead: undefined } } : one);
  const seen = [...new Set([...party.seen, ...(offer.isWhole ? [] : offer.members.map(versionOf))])];
  const source = party.source?.startsWith(FILED) ? party.source : offer.source;
  return { ...result, name: party.name || offer.name, source, seen };
}

/** Adds an offer to the party that it is for, or keeps it as a new one, and chooses that party. */
export function withOffer(table: Table, offer: PartyOffer, verdict: Verdict): Table {
  const found = verdict === "another" ? undefined : match(table, offer)?.party;
  if (found) return withParty(table, merged(found, offer, verdict));
  // A code that was too dense for its party is for whoever is entered.
  const chosen = partyOf(table);
  if (!offer.members.length && !chosen.source?.startsWith(FILED)) return table;
  const isBlank = !chosen.members.length && !chosen.name && !fightOf(table).play;
  return withParty(table, merged(isBlank ? chosen : newParty(), offer, verdict));
}
