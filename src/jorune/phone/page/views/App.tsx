// The page: the party's setting up or its fight, with what is tapped most in a dock at the foot.
import { useLayoutEffect, useRef } from "preact/hooks";
import { book, say } from "../book";
import { isLasting, keepForOffline, offline } from "../device";
import { dialogs, show } from "../forms/dialogs";
import { Parties } from "../forms/Parties";
import { engine } from "../playing";
import { fight, table } from "../store";
import { Dock } from "./Dock";
import { Fight } from "./Fight";
import { Setup } from "./Setup";

function Keeping() {
  return (
    <footer class="fine">
      <p id="offline">
        {say(`table.offline-${offline.value}`)}{" "}
        {offline.value === "failed" && engine.state.value === "ready" && (
          <button onClick={() => void keepForOffline()}>{say("table.try-again")}</button>
        )}
      </p>
      <p>
        {say("table.kept")} {!isLasting.value && say("table.may-be-cleared")}
      </p>
      <p>{say("site.foot")}</p>
    </footer>
  );
}

export function App() {
  const { play } = fight.value;
  const main = useRef<HTMLElement>(null);
  // The fighters come into view whenever something has happened to them.
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [table.value.chosen, JSON.stringify(play?.log)]);
  return (
    <>
      <header>
        <a href="index.html">{book.title}</a>
        <button onClick={() => show(<Parties />)}>{say("table.parties")}</button>
      </header>
      <main ref={main}>
        <div>{play ? <Fight play={play} /> : <Setup />}</div>
        <Keeping />
      </main>
      <Dock />
      {dialogs.value}
    </>
  );
}
