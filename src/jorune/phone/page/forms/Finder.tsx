// Finds foes by typing: a creature, one of a chapter's fights, or an encounter table to roll on.
import { useState } from "preact/hooks";
import { book, grouped, say } from "../book";
import { meeting, rolledOn, type Offer } from "../meetings";
import { MOST_FOES, roomOffer } from "../model/fights";
import type { Edition } from "../model/types";
import { edition } from "../store";
import { statsInBrief } from "../views/brief";
import { Dialog } from "./dialogs";
import { Count, countIn } from "./fields";

const NUMBER = { name: "count", label: say("encounters.number") };
const MOST_LISTED = 60;

interface Entry {
  name: string;
  about: string;
  offer: (count: number) => Offer;
}

const folded = (text: string) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "");

const entriesOf = (edition: Edition): Entry[] => [
  ...edition.creatures.map((one) => ({
    name: one.name,
    about: statsInBrief(one, edition).join(" · "),
    offer: (count: number) => meeting(one, count),
  })),
  ...book.rooms.map((room) => ({
    name: room.title,
    about: `${room.chapter} · ${grouped(roomOffer(room).foes.map(({ stats }) => stats.name))}`,
    offer: () => ({ fight: roomOffer(room), remarks: [] }),
  })),
  ...book.tables.map((table) => ({
    name: table.title,
    about: say("site.roll", { dice: table.text }),
    offer: () => rolledOn(table, edition),
  })),
];

/** Those that have every word, first those that have them in their names. A word may be a plural. */
function found(entries: Entry[], typed: string) {
  const words = folded(typed)
    .split(/[\s,-]+/)
    .map((word) => word.replace(/(?<=...)(ies|ves|es|s|x)$/, ""));
  const has = (text: string) => words.every((word) => folded(text).includes(word));
  const all = entries.filter(({ name, about }) => has(`${name} ${about}`));
  const rank = ({ name }: Entry) => Number(folded(name) !== folded(typed.trim())) + Number(!has(name));
  return all.toSorted((a, b) => rank(a) - rank(b));
}

export function Finder({ take }: { take: (offer: Offer) => void }) {
  const [typed, setTyped] = useState("");
  const [entries] = useState(() => entriesOf(edition.value));
  const all = found(entries, typed);
  function submit(form: FormData, at: string) {
    const offer = all[Number(at)]?.offer(countIn(form, NUMBER, 1, MOST_FOES) ?? 1);
    return () => offer && take(offer);
  }
  return (
    <Dialog title={say("table.add-foe")} submit={submit} isTall>
      <div class="whole finder">
        <label>
          {say("table.find")} <input type="search" autofocus onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <Count {...NUMBER} value={1} />
      </div>
      {all.slice(0, MOST_LISTED).map(({ name, about }, at) => (
        <button class="whole row" value={at}>
          {name} <small>{about}</small>
        </button>
      ))}
      <p class="whole fine">{all.length ? all.length > MOST_LISTED && "…" : say("site.no-match")}</p>
    </Dialog>
  );
}
