// The odds from the present round under each tactic, which is also where the tactics are chosen.
import { useEffect } from "preact/hooks";
import { say } from "../book";
import { isARide } from "../model/fights";
import type { Play } from "../model/types";
import { cancel, known, nextToAsk, retry, want } from "../odds";
import { chooseTactics, engine, mayPlay } from "../playing";
import { edition } from "../store";

export function Odds({ play }: { play: Play }) {
  const { position, screen } = play;
  const { tactics = [], foe_tactics } = screen;
  const traits = [...position.party, ...position.foes].flatMap((one) => (one.out ? [] : one.stats.special));
  const rough = traits.some(({ id }) => edition.value.rough.includes(id));
  const keyFor = (odds: string) => JSON.stringify({ odds, rough, position: { ...position, dice: [], tactic: odds } });
  const isChosen = (tactic: string) => tactic === position.tactic;
  const keys = tactics.toSorted(([a], [b]) => Number(isChosen(b)) - Number(isChosen(a))).map(([one]) => keyFor(one));
  const isReady = engine.state.value === "ready";
  useEffect(() => {
    if (isReady) void want(keys);
    return () => void want([]);
  }, [isReady, String(keys)]);

  function row([tactic, label]: [string, string]) {
    const {
      figures = [],
      exact,
      note = say("table.working"),
      refused,
      mayRetry,
    } = known.value.get(keyFor(tactic)) ?? {};
    function choose() {
      if (mayRetry) retry(keyFor(tactic));
      if (label) void chooseTactics(tactic, position.foe_tactic);
    }
    return (
      <button
        key={tactic}
        data-tactic={tactic}
        data-exact={exact && JSON.stringify(exact)}
        aria-pressed={label ? isChosen(tactic) : undefined}
        aria-disabled={!mayPlay.value}
        onClick={choose}
      >
        {label && <strong>{`${say("session.tactic")} ${label}`}</strong>}
        {figures.map(([what, chance]) => (
          <span>
            {what} <b>{chance}</b>{" "}
          </span>
        ))}
        <small>{refused ?? (exact ? "" : note)}</small>
      </button>
    );
  }

  return (
    <section>
      <div class="over-odds">
        <h2>{say("table.odds")}</h2>
        <button id="cancel" hidden={!isReady || !nextToAsk(keys)} onClick={cancel}>
          {say("table.cancel")}
        </button>
      </div>
      <div id="odds">{tactics.map(row)}</div>
      <p class="fine">
        {!isARide(play) && say("table.odds-note")} {rough && say("table.rough")}
      </p>
      {foe_tactics && (
        <label>
          {say("table.foe-tactic")}{" "}
          <select
            value={position.foe_tactic}
            disabled={!isReady}
            onChange={({ currentTarget }) => void chooseTactics(position.tactic, currentTarget.value)}
          >
            {foe_tactics.map(([value, text]) => (
              <option value={value}>{text}</option>
            ))}
          </select>
        </label>
      )}
    </section>
  );
}
