// A fight or a ride that is under way, as the engine has worded it.
import { book, grouped, say } from "../book";
import { show } from "../forms/dialogs";
import { FighterForm } from "../forms/FighterForms";
import { Finder } from "../forms/Finder";
import { askWhoJoins } from "../forms/Joining";
import type { Offer } from "../meetings";
import { isARide, keyOf, noteOn, reserveOf, withFoes, withNoFight } from "../model/fights";
import { newKey } from "../model/table";
import type { Play, Told } from "../model/types";
import { act, foesJoin, roomForFoes } from "../playing";
import { change, edition, fight, table, tell } from "../store";
import { Tap } from "./Dock";
import { Odds } from "./Odds";

function Side({ play, side }: { play: Play; side: "party" | "foes" }) {
  return (
    <ul id={side} aria-label={say(`table.${side}`)}>
      {play.screen[side].map((one, at) => {
        const entrant = play.position[side][at];
        const note = noteOn(table.value, entrant ? keyOf(entrant) : one.name);
        return (
          <li key={one.name} style={{ "--left": `${(100 * one.left) / one.full}%` }}>
            <Tap class={one.is_out ? "out" : ""} onClick={() => show(<FighterForm side={side} shown={one} />)}>
              <span class="hp">{`${one.left}/${one.full}`}</span> {one.name} <small>{one.marks.join(", ")}</small>{" "}
              {note && <i>{note}</i>}
            </Tap>
          </li>
        );
      })}
    </ul>
  );
}

const Telling = ({ title, lines }: Told) => (
  <p>
    <b>{title}. </b>
    {lines.join(" ")}
  </p>
);

function Reserve({ play }: { play: Play }) {
  const reserve = reserveOf(fight.value);
  if (!reserve.length) return null;
  return (
    <div id="reserve" class="remark">
      <p>{say("table.reserve", { names: grouped(reserve.map(({ stats }) => stats.name)), most: book.most })}</p>
      <p class="buttons">
        <Tap isOff={!play.screen.may_change || !roomForFoes()} onClick={() => foesJoin(reserve)}>
          {say("table.bring-in")}
        </Tap>
        <button onClick={() => change((old) => withFoes(old, () => []))}>{say("table.send-away")}</button>
      </p>
    </div>
  );
}

async function join({ fight: offer, remarks }: Offer) {
  const foes = offer?.foes.map((foe) => ({ ...foe, key: newKey() })) ?? [];
  const reply = await foesJoin(foes, (old) => withFoes(old, (waiting) => [...waiting, ...foes]));
  if (reply) tell(...remarks, reply.refused ?? "");
}

/** The notes on the traits and habits of those in the fight. The HTML is the book's own, and never a link's. */
function Notes({ play }: { play: Play }) {
  const everyone = [...play.position.foes, ...play.position.party].map(({ stats }) => stats);
  const [habits, notes] = [new Map(edition.value.habits), new Map(edition.value.notes)];
  const ofTraits = everyone.flatMap(({ special }) => special).map(({ id, name }) => [name, notes.get(id)] as const);
  const named = (id?: string) => edition.value.creatures.find((one) => one.id === id)?.name;
  const ofHabits = everyone.map(({ id }) => [habits.get(id ?? ""), named(id)] as const);
  // A variant often has its parent's habit.
  const all = [
    ...new Map(ofTraits),
    ...[...new Map(ofHabits.toReversed())].map(([html, name]) => [name, html]).reverse(),
  ];
  return (
    <div id="traits">
      {all.map(
        ([name, __html]) =>
          __html && (
            <div class="trait">
              <b>{name}.</b> <div dangerouslySetInnerHTML={{ __html }} />
            </div>
          ),
      )}
    </div>
  );
}

export function Fight({ play }: { play: Play }) {
  const { position, screen, log } = play;
  const isOff = !screen.may_change;
  return (
    <>
      <h1>
        {screen.title} <small>{fight.value.title}</small>
      </h1>
      {play.edition !== book.edition.mark && <p class="remark">{say("table.earlier-edition")}</p>}
      <div id="story" aria-live="polite">
        {position.dice.length ? <p>{screen.story?.join(" ")}</p> : log.slice(0, 1).map(Telling)}
      </div>
      <div class="sides">
        <Side play={play} side="party" />
        <Side play={play} side="foes" />
      </div>
      <div id="checks">
        {screen.checks?.map(([who, roll, why]) => (
          <p>
            {who} <b>{roll}</b> <small>{why}</small>
          </p>
        ))}
        {screen.notes?.map((note) => (
          <p>{note}</p>
        ))}
      </div>
      {Boolean(screen.stabs?.length) && (
        <div id="stabs">
          <p class="fine">{say("table.stab-note")}</p>
          <p class="buttons">
            {screen.stabs?.map(([side, label]) => (
              <Tap onClick={() => act([{ do: "stab", side }])}>{label}</Tap>
            ))}
          </p>
        </div>
      )}
      <Reserve play={play} />
      {!screen.is_over && <Odds play={play} />}
      <p class="buttons">
        {!isARide(play) && (
          <>
            <Tap isOff={isOff} onClick={() => void askWhoJoins()}>
              {say("table.member-joins")}
            </Tap>
            <Tap isOff={isOff} onClick={() => show(<Finder take={(offer) => void join(offer)} />)}>
              {say("table.foe-joins")}
            </Tap>
          </>
        )}
        {!screen.is_over && <button onClick={() => change(withNoFight)}>{say("table.new-fight")}</button>}
      </p>
      <Notes play={play} />
      <details>
        <summary>{say("site.rules")}</summary>
        {edition.value.rules.map((__html) => (
          <p dangerouslySetInnerHTML={{ __html }} />
        ))}
      </details>
      <details>
        <summary>{say("table.log")}</summary>
        <div id="log">{log.map(Telling)}</div>
      </details>
    </>
  );
}
