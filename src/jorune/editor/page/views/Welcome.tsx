// The first screen, where there is no book yet.
import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { Labelled, useFew } from "../parts/controls";
import { attempt } from "../parts/dialogs";
import { ask } from "../server";
import type { Welcome as Props } from "../types";

function OneLineForm({ label, verb, name }: { label: string; verb: string; name: "title" | "folder" }) {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(() => ask("choose", { [name]: typed }));
  };
  return (
    <form class="beside" onSubmit={submit}>
      <Labelled label={label}>
        {(id) => (
          <input
            id={id}
            type="text"
            required
            autofocus={name === "title"}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
      </Labelled>
      <button class={`button ${name === "title" ? "main" : ""}`}>{verb}</button>
    </form>
  );
}

export function Welcome({ folder, is_given, advice, books, shipped }: Props) {
  const { shown, more } = useFew(books, 4);
  const opener = (path: string, name: string) => (
    <button type="button" onClick={() => attempt(() => ask("choose", { folder: path }))}>
      <BookOpen size={18} aria-hidden />
      <span>
        {name}
        <small>{path}</small>
      </span>
    </button>
  );
  return (
    <main id="welcome" class="scroller">
      <div class="column">
        <h1>jorune</h1>
        <p class="quiet">An unofficial tool for bestiaries and adventures of Jorune: Evolutions.</p>
        <h3>Start a book</h3>
        <OneLineForm label="Its title" verb="Start" name="title" />
        <small>
          It goes {is_given ? "in" : "in a new folder inside"} {folder}, with a few examples that you can change or
          delete. {advice}
        </small>
        <h3>Open a book</h3>
        <div class="books">
          {shown.map(({ folder, title }) => opener(folder, title))}
          {shipped && opener(shipped, "The book in this folder itself")}
          {more}
        </div>
        <OneLineForm label="Its folder" verb="Open" name="folder" />
      </div>
    </main>
  );
}
