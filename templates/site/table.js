// The phone's page. It keeps every state on the phone, newest last, so that each can be undone.
import book from "./table-book.js";
import { Engine, NoRuntime } from "./table-engine.js";
import { forgetOdds, reckoner, showFight } from "./table-fight.js";
import { byId, element, say, tell, withTraits } from "./table-parts.js";
import { askForFoes, askForMember, partyNow, showSetup, sidesIn, withWounds } from "./table-setup.js";

const STORE = `jorune ${new URL(".", location.href).pathname}`;
const MOST_UNDONE = 80;
const engine = new Engine();
let states = stored() ?? [{ party: [], foes: [], fight: null, screen: null }];
let turn = Promise.resolve();

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE));
  } catch {
    return null;
  }
}

// If the phone has too little room, less can be undone after a reload.
function save(count = states.length) {
  try {
    localStorage.setItem(STORE, JSON.stringify(states.slice(-count)));
  } catch {
    if (count > 1) save(count >> 1);
    else tell(say("table.not-kept"));
  }
}

function show() {
  const state = states.at(-1);
  byId("undo").hidden = states.length < 2;
  byId("setup").hidden = Boolean(state.fight);
  byId("fight").hidden = !state.fight;
  if (state.fight) return showFight(state.fight, state.screen, act, startAgain);
  forgetOdds();
  showSetup(state, change);
}

function keep(all) {
  states = all.slice(-MOST_UNDONE);
  tell("");
  save();
  show();
}

const change = (parts) => keep([...states, { ...states.at(-1), ...parts }]);
const startAgain = () => change({ party: partyNow(states.at(-1)), foes: [], fight: null, screen: null });

function explain(error) {
  if (!(error instanceof NoRuntime)) return tell(say("table.unreadable"));
  tell(
    say("table.no-runtime"),
    " ",
    element("button", { onclick: () => location.reload() }, say("table.try-again")),
  );
}

// Taps are taken in order, each on the state that the one before has left.
function act(action) {
  turn = turn
    .then(async () => {
      const { fight } = states.at(-1);
      if (Boolean(fight) === (action.do === "begin")) return;
      if (fight?.position.ending && ["die", "roll"].includes(action.do)) return;
      const { refused, ...answer } = await engine.ask({ fight, action });
      if (refused) tell(refused);
      else change(answer);
    })
    .catch(explain);
}

function begin() {
  const { party, foes } = states.at(-1);
  const unknown = [...party, ...foes].flatMap((one) => one.special).filter((id) => !Object.hasOwn(book.traits, id));
  if (unknown.length) return tell(say("table.unknown-trait", { trait: unknown[0] }));
  tell(say("table.loading"));
  act({ do: "begin", party: party.map(withTraits), foes: foes.map(withTraits), rulings: book.rulings });
}

async function readLink() {
  const packed = location.hash.match(/^#fight=(.*)/)?.[1];
  if (!packed) return;
  history.replaceState(null, "", location.pathname);
  try {
    const { party, foes } = await sidesIn(packed);
    const known = partyNow(states.at(-1));
    // A code has all of a foe but the effects of its traits.
    const playable = foes.filter((foe) => foe.special.every((id) => Object.hasOwn(book.traits, id)));
    change({ party: party.length ? withWounds(party, known) : known, foes: playable, fight: null, screen: null });
    const unpublished = foes
      .filter((foe) => !playable.includes(foe) || !book.creatures.some(({ id }) => id === foe.id))
      .map((foe) => say(playable.includes(foe) ? "table.unpublished" : "table.unpublished-left-out", foe));
    tell([...new Set(unpublished)].join(" "));
  } catch {
    tell(say("table.bad-link"));
  }
}

const join = (one, is_foe) => one && act({ do: "join", stats: withTraits(one), is_foe });
byId("begin").onclick = begin;
byId("new-fight").onclick = startAgain;
byId("undo").onclick = () => (turn = turn.then(() => states.length > 1 && keep(states.slice(0, -1))));
byId("member-joins").onclick = async () => join(await askForMember(), false);
byId("foe-joins").onclick = async () => (await askForFoes()).forEach((foe) => join(foe, true));
// A double tap's second would meet the next roll's buttons, and enter dice that no one threw.
const isRepeat = ({ detail, target }) => detail > 1 && target.closest("button:not(#undo)");
addEventListener("click", (event) => isRepeat(event) && (event.stopPropagation(), event.preventDefault()), true);
addEventListener("hashchange", readLink);
// Another tab has played on.
addEventListener("storage", ({ key }) => key === STORE && (states = stored() ?? states) && show());

tell("");
show();
await readLink();
engine.ask({}).then(() => reckoner.start(), explain);
if (navigator.serviceWorker) {
  // A newer edition of the book has just been kept, and a reload loses nothing.
  if (navigator.serviceWorker.controller) navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.register("table-offline.js", { scope: "table" }).catch(() => {});
}
