// The party and its foes, before a fight begins.
import type { ComponentChildren } from "preact";
import { book, say, signed } from "../book";
import { show } from "../forms/dialogs";
import { FoeForm } from "../forms/FighterForms";
import { Finder } from "../forms/Finder";
import { MemberForm, newMember } from "../forms/MemberForm";
import type { Offer } from "../meetings";
import { isOpen, MOST_FOES, traitsLacking, withFoes, withMoreFoes, withNewFight, withNoFight } from "../model/fights";
import { MOST_MEMBERS, withMember } from "../model/parties";
import { fightOf, newKey, withParty } from "../model/table";
import type { Fighter, Foe, Member, Party } from "../model/types";
import { take } from "../offers";
import { change, fight, party, tell } from "../store";
import { hitPoints, placeOf, traitNames } from "./brief";
import { NextRoom } from "./Dock";

interface RowProps {
  one: Fighter;
  marks: (string | false | undefined)[];
  edit: () => void;
  remove: () => void;
  children?: ComponentChildren;
}

function Row({ one, marks, edit, remove, children }: RowProps) {
  const { stats, damage, note } = one;
  const hasDropped = damage >= (stats.hp ?? Infinity) && say("table.mark.dropped");
  const isUnknown = traitsLacking(one, book.edition).length > 0 && say("table.unplayable");
  const about = [hitPoints(one), hasDropped, ...marks, ...traitNames(stats, book.edition), isUnknown];
  return (
    <li>
      <button class="row" onClick={edit}>
        {stats.name} <small>{about.filter(Boolean).join(" · ")}</small> {note && <i>{note}</i>}
      </button>
      {children}
      <button aria-label={say("table.remove", { name: stats.name })} onClick={remove}>
        ×
      </button>
    </li>
  );
}

function Members() {
  const { key, name, members } = party.value;
  const alter = (altered: (party: Party) => Party) =>
    change((old) => withParty(old, altered(old.parties.find((one) => one.key === key) ?? party.value)));
  const each = (altered: (members: Member[]) => Member[]) =>
    alter((old) => ({ ...old, members: altered(old.members) }));
  const edit = (member: Member) =>
    show(<MemberForm member={member} save={(one) => alter((x) => withMember(x, one))} />);
  function remove(member: Member) {
    each((all) => all.filter(({ key }) => key !== member.key));
    tell(say("table.removed", { name: member.stats.name }));
  }
  return (
    <>
      <h2>{name || say("table.party")}</h2>
      <ul id="setup-party" class="rows">
        {members.map((one) => (
          <Row key={one.key} one={one} marks={placeOf(one)} edit={() => edit(one)} remove={() => remove(one)} />
        ))}
      </ul>
      <p class="buttons">
        {members.length < MOST_MEMBERS && <button onClick={() => edit(newMember())}>{say("table.add-member")}</button>}
        {members.some(({ damage }) => damage) && (
          <button onClick={() => each((all) => all.map((one) => ({ ...one, damage: 0 })))}>{say("table.heal")}</button>
        )}
      </p>
    </>
  );
}

function add(offer: Offer) {
  const { fight: more, remarks } = offer;
  if (!more || more.room) return void take(offer);
  const isTooMany = fight.value.foes.length + more.foes.length > MOST_FOES;
  change((old) => (isOpen(fightOf(old)) ? withMoreFoes : withNewFight)(old, more));
  tell(...remarks, isTooMany ? say("table.most-foes", { most: MOST_FOES }) : "");
}

function Foes() {
  const { title, foes } = fight.value;
  const alter = (altered: (foes: Foe[]) => Foe[]) => change((old) => withFoes(old, altered));
  const copy = (foe: Foe, at: number) =>
    alter((x) => x.toSpliced(at + 1, 0, { ...foe, key: newKey(), damage: 0, note: "" }));
  return (
    <>
      <h2>{(foes.length > 0 && title) || say("table.foes")}</h2>
      {foes.length > book.most && <p class="remark">{say("table.crowd", { count: foes.length, most: book.most })}</p>}
      <ul id="setup-foes" class="rows">
        {foes.map((foe, at) => (
          <Row
            key={foe.key}
            one={foe}
            marks={[`${say("stat.str")} ${signed(foe.stats.str)}`, at >= book.most && say("table.mark.waits")]}
            edit={() => show(<FoeForm foe={foe} />)}
            remove={() => alter((all) => all.filter(({ key }) => key !== foe.key))}
          >
            <button
              class="repeats"
              aria-label={say("table.one-more", { name: foe.stats.name })}
              disabled={foes.length >= MOST_FOES}
              onClick={() => copy(foe, at)}
            >
              +
            </button>
          </Row>
        ))}
      </ul>
      <p class="buttons">
        <button onClick={() => show(<Finder take={add} />)}>{say("table.add-foe")}</button>
        {foes.length > 1 && <button onClick={() => change(withNoFight)}>{say("table.clear-foes")}</button>}
        {!foes.length && <NextRoom />}
      </p>
    </>
  );
}

export const Setup = () => (
  <>
    <h1>{say("table.title")}</h1>
    <Members />
    <Foes />
  </>
);
