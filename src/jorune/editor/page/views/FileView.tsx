// The open file: its form or its text, whether it is saved, and any conflict over it.
import { Code, Copy, Ellipsis, PencilLine, TextCursorInput, Trash2 } from "lucide-preact";
import { Form } from "../forms/Form";
import { Button, Menu, type MenuItem } from "../parts/controls";
import { Dialog, closeDialog, showDialog } from "../parts/dialogs";
import { go, nameOf, preview } from "../places";
import { plainly } from "../plainly";
import { Figures } from "../preview/Figures";
import { isInConflict, mergedWith, type Doc } from "../saving/document";
import { isObject, type Winner } from "../saving/merge";
import { changeDoc, openDoc, resolve, saveAll, takeUpDraft, waitingDrafts } from "../saving/saver";
import { Refused } from "../server";
import { docs, server, tell } from "../state";
import { Comparison } from "../text/Comparison";
import { FileText } from "../text/FileText";
import type { Value } from "../types";
import { labelOf } from "../words";
import { StatusBar } from "./Messages";
import { askToDelete, askToName } from "./operations";

const NAMED_KINDS = ["creature", "trait", "proficiency", "party", "chapter"];

export async function setAside(doc: Doc) {
  await resolve(doc.key);
  tell("Your typing is set aside.", { words: "See it", act: () => go("history") });
}

/** A form's values as lines that a person can compare. */
export function asLines(value: Value, indent = ""): string {
  if (Array.isArray(value))
    return value.some(isObject)
      ? value.map((item) => `\n${asLines(item, `${indent}    `)}`).join("\n")
      : value
          .map((item) => (Array.isArray(item) ? item.map((one) => asLines(one)).join(" ") : asLines(item)))
          .join(", ");
  if (!isObject(value)) return String(value ?? "(blank)");
  const line = ([key, one]: [string, Value]) =>
    `${indent}${labelOf(key)}: ${isObject(one) ? "\n" : ""}${asLines(one, isObject(one) ? `${indent}    ` : indent)}`;
  return Object.entries(value).map(line).join("\n");
}

function ConflictDialog() {
  const doc = openDoc.value;
  if (!doc?.draft || !doc.file || !isInConflict(doc))
    return (
      <Dialog title="There is nothing to choose now">
        <p>The two versions no longer disagree.</p>
      </Dialog>
    );
  const { key, draft, file } = doc;
  const side = (winner: Winner) => {
    const { text, values } = mergedWith(draft, file, winner);
    return text ?? asLines(values);
  };
  const choose = async (winner: Winner) => {
    closeDialog();
    await resolve(key, winner);
  };
  return (
    <Dialog title="Which should stay?" kind="wide">
      <p class="quiet">Whatever only one of them changed stays either way. What you don't choose is kept in History.</p>
      <Comparison left={["What you typed", side("mine")]} right={["What the file has now", side("theirs")]} />
      <p class="halves">
        <Button label="Keep mine" onClick={() => choose("mine")} />
        <Button label="Use the file's" onClick={() => choose("theirs")} />
      </p>
    </Dialog>
  );
}

async function showAs(doc: Doc, asText: boolean) {
  await saveAll();
  if (openDoc.peek()?.draft) throw new Refused("Mend what is marked first, or go back to what is saved.");
  changeDoc(doc.key, (old) => ({ ...old, asText }));
  go(asText ? `text:${doc.path}` : doc.path);
}

function Banner({ doc }: { doc: Doc }) {
  const { file, draft, failure, asText } = doc;
  const banner = (words: string, ...buttons: [string, () => unknown][]) => (
    <div class="banner" role="alert">
      <p>{words}</p>
      {buttons.map(([label, onClick]) => (
        <Button label={label} onClick={onClick} />
      ))}
    </div>
  );
  const discard: [string, () => unknown][] = draft ? [["Set my typing aside", () => setAside(doc)]] : [];
  if (failure && (draft || !file) && !/^jorune /.test(failure))
    return banner(plainly(failure) + (draft ? " Your typing is kept, and will be tried again." : ""));
  if (file && !file.version) {
    const restore: typeof discard =
      draft?.text !== undefined && draft.base ? [["Put it back", () => resolve(doc.key, "mine")]] : [];
    return banner("This is not in the book now. It may have been deleted.", ...restore, ...discard);
  }
  if (file && !file.values && !asText) {
    const words = "Another program has left this file with a fault, so the form can't be saved until that is mended.";
    return banner(words, ...(draft ? discard : [["Mend it as text", () => showAs(doc, true)] as (typeof discard)[0]]));
  }
  if (!draft && waitingDrafts.value.includes(doc.path))
    return banner("Some typing here, from another tab, is not saved.", ["Show it", () => takeUpDraft(doc)]);
  if (!isInConflict(doc)) return null;
  return banner("Another program or tab has changed the same thing as you.", [
    "Compare and choose…",
    () => showDialog(<ConflictDialog />),
  ]);
}

export function FileView() {
  const doc = openDoc.value;
  if (!doc?.file)
    return (
      <>
        {doc && <Banner doc={doc} />}
        <div class="scroller" />
        <StatusBar words="" />
      </>
    );
  const inTheBook = server.value?.messages?.filter(({ path }) => path === doc.path) ?? [];
  const isTyped = (key: unknown) => (doc.asText ? doc.faults.length > 0 : String(key) in (doc.draft?.values ?? {}));
  const messages = [...doc.faults, ...inTheBook.filter(({ trail }) => !isTyped(trail[0]))];
  const isAbsent = !doc.last && !doc.draft;
  return (
    <section id="work" key={doc.key} aria-label="The open file" data-path={doc.path}>
      <Banner doc={doc} />
      {preview.value === "hidden" && doc.file.kind === "creature" && <Figures path={doc.path} />}
      {isAbsent ? (
        <div class="scroller" />
      ) : doc.asText ? (
        <FileText doc={doc} messages={messages} />
      ) : (
        <Form doc={doc} messages={messages} />
      )}
    </section>
  );
}

export function SaveStatus() {
  const [typed, open] = [docs.value.filter((doc) => doc.draft), openDoc.value];
  const isStuck = typed.some((doc) => doc.failure || isInConflict(doc));
  const isSaving = typed.some((doc) => doc.draft !== doc.kept);
  const words = isStuck
    ? "Not saved"
    : isSaving
      ? "Saving…"
      : typed.length
        ? "Not saved until it is mended"
        : waitingDrafts.value.length
          ? `${nameOf(waitingDrafts.value[0] ?? "")} is not saved`
          : "Saved";
  return (
    <>
      <p id="status" role="status" class={words.startsWith("Not") ? "fault" : ""}>
        {words}
      </p>
      {open?.draft && open.faults.length > 0 && (
        <Button kind="quiet" label="Go back to what is saved" words="Revert" onClick={() => setAside(open)} />
      )}
    </>
  );
}

export function FileActions() {
  const doc = openDoc.value;
  if (!doc?.file?.version) return null;
  const { path, asText, file } = doc;
  const named: MenuItem[] = [
    { label: "Rename…", icon: PencilLine, act: () => askToName("rename", path) },
    { label: "Copy…", icon: Copy, act: () => askToName("copy", path) },
    { label: "Delete", icon: Trash2, act: () => askToDelete(path) },
  ];
  const flip = {
    label: asText ? "As a form" : "As text",
    icon: asText ? TextCursorInput : Code,
    act: () => showAs(doc, !asText),
  };
  const items = [...(file.values || !asText ? [flip] : []), ...(NAMED_KINDS.includes(file.kind) ? named : [])];
  return items.length ? <Menu label="More" icon={Ellipsis} items={items} /> : null;
}
