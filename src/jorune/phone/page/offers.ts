// Takes up what a code or a link offers. It adds to what is there, and asks before it alters anything.
import { book, grouped, say } from "./book";
import { choose } from "./forms/dialogs";
import { offerIn } from "./links";
import type { Offer } from "./meetings";
import { isARide, isOpen, withMoreFoes, withNewFight, type FightOffer } from "./model/fights";
import { disputed, lacking, match, withMember, withOffer } from "./model/parties";
import type { PartyOffer, Verdict } from "./model/parties";
import { fightOf, partyOf, withParty } from "./model/table";
import type { Fighter, Table } from "./model/types";
import { catchUp, change, notice, table, tell } from "./store";
import { changeIn, titleOf } from "./views/brief";

const namesOf = (all: Fighter[]) => grouped(all.map(({ stats }) => stats.name));

async function verdictOn(offer: PartyOffer): Promise<Verdict | undefined> {
  const found = match(table.value, offer);
  const members = found ? disputed(found.party, offer) : [];
  if (!found || (found.isSure && !members.length)) return "keep";
  // A fight that is under way has the last word on wounds.
  const mayTake = members.length > 0 && !(offer.isWhole && fightOf(table.value, found.party.key).play);
  const words = members.length
    ? say("table.differs", { changes: members.map((pair) => changeIn(...pair, book.edition)).join(", ") })
    : say("table.has-members", { names: namesOf(offer.members) });
  return choose(say("table.same-party", { party: titleOf(found.party) }), words, [
    ["keep", say(members.length ? "table.same-keep" : "table.same")],
    ...(mayTake ? [["take", say("table.same-take")] as const] : []),
    ["another", say("table.another-party")],
  ]);
}

/** The question names the party, which may not be the one on the screen. */
async function placeFor(offer: FightOffer, there: Table, hasAParty: boolean) {
  const fight = fightOf(there);
  if (!isOpen(fight)) return "replace";
  if (fight.sources.includes(offer.source)) return "there";
  const kind = fight.play ? "playing" : "waiting";
  const mayAdd = !(fight.play && isARide(fight.play));
  const playing = fight.play?.screen.foes.map(({ name }) => name) ?? [];
  const old = grouped([...playing, ...(mayAdd ? fight.foes : []).map(({ stats }) => stats.name)]);
  const words = say("table.offered", { party: titleOf(partyOf(there)), old, names: namesOf(offer.foes) });
  return choose(say(`table.is-${kind}`), words, [
    ["replace", say(`table.replace-${kind}`)],
    ...(mayAdd ? [["add", say("table.add-to-them")] as const] : []),
    ...(hasAParty ? [["without", say("table.leave-as-it-is")] as const] : []),
  ]);
}

export async function take({ party, fight, remarks }: Offer) {
  catchUp();
  const verdict = party ? await verdictOn(party) : "keep";
  if (!verdict) return;
  const withTheParty = (old: Table) => (party ? withOffer(old, party, verdict) : old);
  const place = fight?.foes.length ? await placeFor(fight, withTheParty(table.value), Boolean(party)) : "there";
  if (!place) return;
  const known = party && verdict !== "another" && match(table.value, party);
  const { added = [], removed = [] } = known ? lacking(known.party, party) : {};
  const withTheFoes = place === "replace" ? withNewFight : place === "add" && withMoreFoes;
  change((old) => (fight && withTheFoes ? withTheFoes(withTheParty(old), fight) : withTheParty(old)));
  tell(
    ...(withTheFoes || !fight ? remarks : []),
    fight && place === "there" ? say("table.already-here") : "",
    verdict === "take" && fightOf(table.value).play ? say("table.after-this-fight") : "",
    added.length ? say("table.members-added", { names: namesOf(added) }) : "",
    removed.length ? say("table.members-removed", { names: namesOf(removed) }) : "",
  );
  const bringBack = () => change((old) => withParty(old, removed.reduce(withMember, partyOf(old))));
  if (removed.length) notice.value = { ...notice.value, offer: [say("table.bring-back"), bringBack] };
}

/** Opens an address, and says whether it offered anything. */
export async function open(address: string) {
  const offer = await offerIn(address).catch((): Offer => ({ remarks: [say("table.bad-link")] }));
  if (offer) await take(offer);
  return Boolean(offer);
}
