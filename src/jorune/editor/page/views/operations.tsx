// Making, copying, renaming and deleting. All typing is saved before each.
import { useState } from "preact/hooks";
import { Labelled, LabelledSelect } from "../parts/controls";
import { Dialog, showDialog } from "../parts/dialogs";
import { go, nameOf } from "../places";
import { changeDoc, saveAll } from "../saving/saver";
import { ask } from "../server";
import { choices, now, outline, tell } from "../state";
import type { Kind, Pair } from "../types";
import { undo } from "./History";

function TextField(props: { label: string; value: string; onInput: (value: string) => void; most?: number }) {
  return (
    <Labelled label={props.label}>
      {(id) => (
        <input
          id={id}
          type="text"
          required
          maxLength={props.most}
          autocomplete="off"
          value={props.value}
          onInput={(event) => props.onInput(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

const NameField = ({ name, setName }: { name: string; setName: (name: string) => void }) => (
  <TextField label="Name" value={name} onInput={setName} most={80} />
);

function MakeDialog({ first }: { first: Kind }) {
  const [name, setName] = useState("");
  const [kind, setKind] = useState<string>(first);
  const [parent, setParent] = useState("");
  const [text, setText] = useState("");
  async function make() {
    await saveAll();
    const { open } = await ask("make", { kind, name, extends: parent, text });
    const key = { creature: "hd", trait: "effects", proficiency: "effects", party: "members" }[kind];
    return () => go(open, { line: 3, trail: key ? [key] : [] });
  }
  const parents = outline.value.creatures.map(({ id, name }): Pair => [id, name]);
  const examples = choices.value.traits.filter((one) => one.is_example).sort((a, b) => a.name.localeCompare(b.name));
  const example = first === "trait" ? examples.find(({ id }) => id === parent) : undefined;
  return (
    <Dialog title={`New ${first}`} verb="Make it" act={make}>
      <NameField name={name} setName={setName} />
      {first === "creature" && (
        <LabelledSelect
          label="A variant of"
          value={parent}
          onChange={setParent}
          options={[["", "Nothing; start afresh"], ...parents]}
        />
      )}
      {first === "trait" && (
        <LabelledSelect
          label="Start from"
          value={parent}
          onChange={(id) => {
            if (!name || name === example?.name) setName(examples.find((one) => one.id === id)?.name ?? "");
            setParent(id);
          }}
          options={[["", "Nothing; start afresh"], ...examples.map(({ id, name }): Pair => [id, name])]}
        />
      )}
      {example && <small>{example.about}</small>}
      {first === "trait" && !example && <TextField label="What it does, in words" value={text} onInput={setText} />}
      {first === "trait" && (
        <LabelledSelect
          label="Kind"
          value={kind}
          onChange={setKind}
          options={[
            ["trait", "A beast's trait"],
            ["proficiency", "A proficiency that can be learnt"],
          ]}
        />
      )}
    </Dialog>
  );
}

function NameDialog({ request, path }: { request: "copy" | "rename"; path: string }) {
  const [old] = useState(nameOf(path));
  const [name, setName] = useState(request === "copy" ? `${old} 2` : old);
  const verb = request === "copy" ? "Copy" : "Rename";
  async function act() {
    await saveAll();
    const { open } = await ask(request, { path, name });
    if (request === "copy") return () => go(open); // a file that is renamed is followed by itself
  }
  return (
    <Dialog title={`${verb} ${old}`} verb={verb} act={act}>
      <NameField name={name} setName={setName} />
      {request === "rename" && <small>Its file is renamed too, and all that names it follows.</small>}
    </Dialog>
  );
}

export async function rename(path: string, name: string) {
  await saveAll();
  await ask("rename", { path, name });
}

/** Gives the book its own copy of an example, which those who have the example then have instead. */
export async function adopt(id: string, name: string) {
  await saveAll();
  go((await ask("make", { kind: "trait", name, extends: id, text: "" })).open);
}

export const askToMake = (kind: Kind) => showDialog(<MakeDialog first={kind} />);
export const askToName = (request: "copy" | "rename", path: string) =>
  showDialog(<NameDialog request={request} path={path} />);

export async function askToDelete(path: string) {
  await saveAll();
  const [name, base] = [nameOf(path), now().docs.find((doc) => doc.path === path)?.file?.version ?? ""];
  async function remove(is_sure: boolean) {
    const { users } = await ask("delete", { path, base, is_sure });
    if (users) return users;
    go(outline.peek().settings);
    // The server has set its draft aside, and a new file of that name must not meet it.
    for (const doc of now().docs) if (doc.path === path) changeDoc(doc.key, () => undefined);
    tell(`Deleted ${name}.`, { words: "Bring it back", act: () => undo({}) });
  }
  const users = await remove(false);
  if (!users) return;
  showDialog(
    <Dialog title={`Delete ${name}?`} verb="Delete" act={() => remove(true)}>
      <p>These name it, and will need mending:</p>
      <ul class="list">
        {users.map((user) => (
          <li>{nameOf(user)}</li>
        ))}
      </ul>
    </Dialog>,
  );
}
