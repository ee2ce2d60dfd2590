// The foot of the screen. Each of its buttons keeps its place from one roll to the next.
import type { ComponentChildren } from "preact";
import { book, say } from "../book";
import { show } from "../forms/dialogs";
import { RideForm } from "../forms/Joining";
import { isARide, nextRoom, reserveOf, roomOffer, withNoFight, withoutPlay } from "../model/fights";
import type { Play } from "../model/types";
import { take } from "../offers";
import { act, begin, chooseTactics, engine, foesJoin, mayPlay, roomForFoes } from "../playing";
import { change, fight, isKept, mayUndo, notice, party, tell, undo } from "../store";

interface TapProps {
  onClick: () => unknown;
  class?: string;
  isOff?: boolean;
  children: ComponentChildren;
}

/** A button that needs the engine. It is never quite disabled, which would take the keyboard from it. */
export function Tap({ onClick, isOff, ...rest }: TapProps) {
  const isOn = mayPlay.value && !isOff;
  const isDim = isOff || engine.state.value !== "ready";
  return (
    <button {...rest} aria-disabled={!isOn} data-dim={isDim || undefined} onClick={() => void (isOn && onClick())} />
  );
}

export function NextRoom() {
  const room = nextRoom(fight.value, book);
  if (!room) return null;
  return (
    <button class="main" onClick={() => void take({ fight: roomOffer(room), remarks: [] })}>
      {say("labelled", { label: say("site.next"), value: room.title })}
    </button>
  );
}

function Status() {
  const { words, offer } = notice.value;
  const state = engine.state.value;
  const trouble = { failed: "table.no-runtime", stalled: "table.stalled", loading: "", ready: "" }[state];
  return (
    <div id="status" role="status">
      {!isKept.value && <p>{say("table.not-kept")}</p>}
      {trouble && (
        <p>
          <span>{say(trouble)}</span> <button onClick={() => engine.tryAgain()}>{say("table.try-again")}</button>
        </p>
      )}
      {words && (
        <p>
          <span>{words}</span> {offer && <button onClick={offer[1]}>{offer[0]}</button>}
          <button aria-label={say("table.dismiss")} onClick={() => tell()}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}

function Afterwards({ play }: { play: Play }) {
  const reserve = reserveOf(fight.value);
  const mayGoOn = play.screen.party.some(({ is_out }) => !is_out) && roomForFoes() > 0;
  return (
    <div class="afterwards">
      {play.screen.may_fight_on && (
        <Tap class="main" onClick={() => act([{ do: "fight-on" }])}>
          {say("table.fight-on")}
        </Tap>
      )}
      {isARide(play) && play.position.ending === "thrown_tramples" && (
        <button class="main" onClick={() => change(withoutPlay)}>
          {say("table.fight-it")}
        </button>
      )}
      {reserve.length > 0 && mayGoOn && ["party_wins", "foe_flees"].includes(play.position.ending) ? (
        <Tap class="main" onClick={() => foesJoin(reserve)}>
          {say("table.bring-in")}
        </Tap>
      ) : (
        <NextRoom />
      )}
      <button onClick={() => change(withNoFight)}>{say("table.new-fight")}</button>
    </div>
  );
}

function Dice({ pips = [] }: { pips?: number[] }) {
  return (
    <div id="pips" class={pips.length > 12 ? "many" : ""}>
      {pips.map((one) => (
        <Tap key={one} class={one ? "" : "none"} onClick={() => act([{ do: "die", pips: one }])}>
          {one || say("table.no-damage")}
        </Tap>
      ))}
    </div>
  );
}

/** The party's tactic. A winner may choose it after seeing the check, so it is beside the dice. */
function Tactic({ play: { position, screen } }: { play: Play }) {
  if (!screen.foe_tactics) return null;
  return (
    <select
      aria-label={say("session.tactic")}
      value={position.tactic}
      disabled={engine.state.value !== "ready"}
      onChange={({ currentTarget }) => void chooseTactics(currentTarget.value, position.foe_tactic)}
    >
      {screen.tactics?.map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
}

function Starting() {
  const { foes } = fight.value;
  const mount = foes.find(({ stats }) => stats.rideable);
  const isOff = !party.value.members.length || !foes.length;
  return (
    <>
      {mount && (
        <Tap isOff={isOff} onClick={() => show(<RideForm mount={mount} />)}>
          {say("table.ride")}
        </Tap>
      )}
      <Tap class="main" isOff={isOff} onClick={() => begin()}>
        {say("table.begin")}
      </Tap>
    </>
  );
}

export function Dock() {
  const { play } = fight.value;
  const { is_over, pips, prompt, title } = play?.screen ?? {};
  const size = engine.megabytes.value ? say("table.megabytes", { count: engine.megabytes.value }) : "";
  const isLoading = ["loading", "stalled"].includes(engine.state.value);
  return (
    <section class={play ? "dock playing" : "dock"} aria-label={say("table.title")}>
      <Status />
      <p id="prompt" aria-live={isLoading ? "off" : "polite"}>
        {isLoading ? `${say("table.loading")} ${size}` : (prompt ?? title)}
      </p>
      {play && (is_over ? <Afterwards play={play} /> : <Dice pips={pips} />)}
      <div class="last">
        <button class="repeats" disabled={!mayUndo.value} onClick={undo}>
          {say("table.undo")}
        </button>
        {play ? <Tactic play={play} /> : <Starting />}
        {play && !is_over && (
          <Tap class="main" onClick={() => act([{ do: "roll" }])}>
            {say(pips?.length ? "table.roll" : "table.go-on")}
          </Tap>
        )}
      </div>
    </section>
  );
}
