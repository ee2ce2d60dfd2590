// The forms for a foe that waits, and for anyone in a fight.
import { say } from "../book";
import { MOST_HP } from "../links";
import { isARide, keyOf, noteOn, withFoes, withNote } from "../model/fights";
import { withOne } from "../model/table";
import type { Foe, Shown, Table } from "../model/types";
import { act, type Action } from "../playing";
import { change, fight, table } from "../store";
import { Dialog } from "./dialogs";
import { Count, countIn, Note, textIn, useFirst } from "./fields";

const ROLLED = { name: "hp", label: say("table.hp-or-roll") };
const DAMAGE = { name: "damage", label: say("table.takes") };
const HEALING = { name: "healing", label: say("table.healing") };
const LEFT = { name: "left", label: say("table.left") };
const FULL = { name: "full", label: say("table.full") };

export function FoeForm({ foe }: { foe: Foe }) {
  function save(form: FormData) {
    const [hp, damage = 0] = [countIn(form, ROLLED, 1, MOST_HP), countIn(form, DAMAGE, 0, MOST_HP)];
    const own = hp === foe.stats.hp ? foe.own : [...foe.own, "hp"];
    const saved = { ...foe, stats: { ...foe.stats, hp }, own, damage, note: textIn(form, "note") };
    change((old) => withFoes(old, (foes) => withOne(foes, saved)));
  }
  return (
    <Dialog title={foe.stats.name} verb={say("table.ok")} submit={save}>
      <Count {...ROLLED} value={foe.stats.hp} />
      <Count {...DAMAGE} value={foe.damage || undefined} />
      <Note value={foe.note} />
    </Dialog>
  );
}

/** What a form asks of someone's hit points. A figure that was left as it was shown gives way to a newer one. */
function hitPointsIn(form: FormData, first: Shown, now: Shown) {
  const typed = (value: number | undefined, key: "left" | "full") =>
    value === undefined || value === first[key] ? undefined : value;
  const full = typed(countIn(form, FULL, 1, MOST_HP), "full") ?? now.full;
  const isLeftTyped = textIn(form, LEFT.name) !== String(first.left);
  // Correcting the full total keeps the damage that has been taken.
  const corrected = now.left && Math.max(0, now.left + full - now.full);
  const from = (isLeftTyped ? countIn(form, LEFT, 0, full) : undefined) ?? corrected;
  const [damage = 0, healing = 0] = [DAMAGE, HEALING].map((field) => countIn(form, field, 0, MOST_HP));
  return { full, left: Math.max(0, Math.min(full, from - damage + healing)) };
}

export function FighterForm({ side, shown }: { side: "party" | "foes"; shown: Shown }) {
  const { play } = fight.value;
  const at = play?.screen[side].findIndex(({ name }) => name === shown.name) ?? -1;
  const [now = shown, entrant] = [play?.screen[side][at], play?.position[side][at]];
  const [key, mayChange] = [useFirst(entrant ? keyOf(entrant) : shown.name), useFirst(play?.screen.may_change)];
  function save(form: FormData, choice: string) {
    const { name } = shown;
    const { full, left } = hitPointsIn(form, shown, now);
    const actions: Action[] = [
      ...(full === now.full ? [] : [{ do: "full", name, left: full }]),
      ...(left === Math.min(now.left, full) ? [] : [{ do: "hp", name, left }]),
      ...(choice && left ? [{ do: choice, name }] : []),
    ];
    const noted = (old: Table) => withNote(old, key, textIn(form, "note"));
    if (actions.length) void act(actions, noted);
    else change(noted);
  }
  return (
    <Dialog title={`${shown.name} · ${now.left}/${now.full}`} verb={say("table.ok")} submit={save}>
      {mayChange ? (
        <>
          <Count {...DAMAGE} />
          <Count {...HEALING} />
          <Count {...LEFT} value={shown.left} />
          <Count {...FULL} value={shown.full} />
        </>
      ) : (
        <p class="whole fine">{say(play && isARide(play) ? "table.after-the-ride" : "table.between-rounds")}</p>
      )}
      <Note value={noteOn(table.value, key)} />
      {now.choices?.map((choice) => (
        <button value={choice}>{say(`table.${choice}`)}</button>
      ))}
    </Dialog>
  );
}
