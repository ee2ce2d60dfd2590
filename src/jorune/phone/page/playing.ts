// Has the engine play what the GM taps. No rule is decided here.
import { computed, effect, signal } from "@preact/signals";
import { book, say } from "./book";
import { Engine } from "./engine";
import { entered, traitsLacking, withAnswer } from "./model/fights";
import { fightOf } from "./model/table";
import type { Answer, Fighter, Foe, Member, Table } from "./model/types";
import { catchUp, change, edition, fight, party, tell } from "./store";

export type Action = { do: string } & Record<string, unknown>;
type Reply = Partial<Answer> & { refused?: string };

export const engine = new Engine();
export const isBusy = signal(false);
/** A tap is taken at once or not at all, so none is ever entered unseen. */
export const mayPlay = computed(() => engine.state.value === "ready" && !isBusy.value);

/** Asks the engine, and keeps its answer together with whatever is `also` changed, as one step. */
async function ask(request: object, also = (table: Table) => table, isAStep = true) {
  const asked = JSON.stringify(fight.value);
  catchUp();
  if (!mayPlay.value || JSON.stringify(fight.value) !== asked) return;
  isBusy.value = true;
  const reply = await engine
    .ask<Reply>({ ...request, rolls: edition.value.rolls })
    .catch((): Reply => ({ refused: say("table.unreadable") }));
  const { position, log, screen, refused } = reply;
  const kept = (table: Table) =>
    position && log && screen ? withAnswer(also(table), { position, log, screen }, book) : also(table);
  change((table) => (JSON.stringify(fightOf(table)) === asked ? kept(table) : table), { isAStep });
  if (refused) tell(refused);
  isBusy.value = false;
  return reply;
}

export function act(actions: Action[], also?: (table: Table) => Table) {
  const { position, log } = fight.value.play ?? {};
  return ask({ position, log, actions }, also);
}

export async function chooseTactics(tactic: string | undefined, foe_tactic: string | undefined) {
  const { position, log } = fight.value.play ?? {};
  if (!position || (tactic === position.tactic && foe_tactic === position.foe_tactic)) return;
  const reply = await act([{ do: "tactics", tactic, foe_tactic }]);
  const isTheSameRound = JSON.stringify(reply?.log) === JSON.stringify(log);
  const dropped = position.dice.slice(reply?.position?.dice.length);
  if (isTheSameRound && dropped.length) tell(say("table.dice-taken-back", { dice: dropped.join(", ") }));
}

/** Whether the edition has all these fighters' traits. If not, the GM is told. */
function canBePlayed(fighters: Fighter[]) {
  const [lacking] = fighters.flatMap((one) => traitsLacking(one, edition.value));
  if (lacking) tell(say("table.unknown-trait", { trait: lacking }));
  return !lacking;
}

/** Starts a fight, or with some number of `helpers` a ride. */
export function begin(members = party.value.members, foes = fight.value.foes.slice(0, book.most), helpers?: number) {
  const written = (side: Fighter[]) => side.map((one) => entered(one, book.edition));
  if (canBePlayed([...members, ...foes]))
    void ask({ party: written(members), foes: written(foes), rulings: book.edition.rulings, helpers });
}

const joining = (one: Fighter, is_foe: boolean) => ({ do: "join", stats: entered(one, edition.value), is_foe });

export function memberJoins(member: Member, also = (table: Table) => table) {
  if (canBePlayed([member])) void act([joining(member, false)], also);
  else change(also, { isAStep: false });
}

export const roomForFoes = () => book.most - (fight.value.play?.screen.foes.filter((foe) => !foe.is_out).length ?? 0);

/** Brings in as many of these foes as there is room for. They are `also` put among those that wait. */
export function foesJoin(foes: Foe[], also = (table: Table) => table) {
  const first = foes.slice(0, roomForFoes());
  const actions = first.map((foe) => joining(foe, true));
  return canBePlayed(first) ? act(actions, also) : undefined;
}

/** Words a stored fight again if the book's words have changed since. */
export function keepTheScreenCurrent() {
  let tried: unknown;
  effect(() => {
    const { play } = fight.value;
    if (!play || play.voice === book.voice || !mayPlay.value || tried === play) return;
    tried = play;
    queueMicrotask(() => void ask({ position: play.position, log: play.log }, undefined, false));
  });
}
