// The changes that the editor has made, and taking one back.
import { Button, Fold, useFew } from "../parts/controls";
import { Dialog, showDialog } from "../parts/dialogs";
import { useAnswer } from "../parts/useAnswer";
import { go, nameOf, openPath, stemOf } from "../places";
import { changeWords } from "../plainly";
import { openDoc, saveAll } from "../saving/saver";
import { ask } from "../server";
import { now, outline, server, tell } from "../state";
import type { Change, Requests, Value } from "../types";
import { asLines, setAside } from "./FileView";

const FEW = 20;
const when = (date: Date) => date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Goes to a file that a change was to, unless the open one is among them. */
function showWhatWasUndone({ files }: Change) {
  const [open, texts] = [
    openPath.peek(),
    Object.entries(files).filter(([path]) => /\.(ya?ml|md|markdown)$/i.test(path)),
  ];
  const [gone, back] = [texts.filter(([, [before]]) => !before), texts.filter(([, [, after]]) => !after)];
  const stay = texts.filter(([, [before]]) => before).map(([path]) => path);
  const isRenamed = gone[0]?.[0] === open && back.length === 1; // which is followed by itself
  if (!open || !texts.length || isRenamed || (stay.includes(open) && !back.length)) return;
  if (!gone.length || back.length || gone.some(([path]) => path === open))
    go(back[0]?.[0] ?? stay.at(-1) ?? outline.peek().settings);
}

export async function undo(asked: Requests["undo"][0]) {
  await saveAll();
  const [doc, { place }] = [openDoc.peek(), now()];
  if (doc?.draft && !asked.id && !asked.is_redo) return setAside(doc); // a draft is the latest change
  const { change, in_the_way } = await ask("undo", asked);
  if (!in_the_way) {
    tell(
      `${change.label.startsWith("Undo: ") ? "Redid" : "Took back"} “${changeWords(change).replace(/^(Undo|Redo): /, "")}”`,
    );
    return now().place === place && showWhatWasUndone(change);
  }
  showDialog(
    <Dialog title="Take back these too?" verb="Take them all back" act={() => undo({ id: change.id, anyway: true })}>
      <p>“{changeWords(change)}” can't be taken back alone. These came later, and would go with it:</p>
      <ul class="list">
        {in_the_way.later.map((one) => (
          <li>
            {changeWords(one)} <small>{when(new Date(1000 * one.time))}</small>
          </li>
        ))}
        {in_the_way.by_others.map((path) => (
          <li>What another program changed in {nameOf(path)}</li>
        ))}
      </ul>
    </Dialog>,
  );
}

function SetAside({ name, text }: { name: string; text: string }) {
  const [, day, time = "", file = name] = /^(\S+) (\S+) (.*?)( \d+)?$/.exec(name) ?? [];
  const date = new Date(`${day}T${time.replaceAll(".", ":")}`);
  let words = text;
  try {
    if (/\.ya?ml$/i.test(file)) words = asLines(JSON.parse(text) as Value);
  } catch {
    // It was typed as text, and not into a form.
  }
  return (
    <Fold title={`${stemOf(file)}, ${when(date)}`}>
      <pre tabIndex={0}>{words}</pre>
    </Fold>
  );
}

export function History() {
  const { shown, more } = useFew(server.value?.history?.toReversed() ?? [], FEW);
  const texts = useAnswer("set_asides", {}, { version: server.value?.stamp, isQuick: true }).answer?.texts ?? [];
  return (
    <div class="scroller">
      <div class="column">
        <h2>History</h2>
        {texts.length > 0 && (
          <Fold title="Typing that was set aside" startsOpen={texts.length < 4}>
            <div class="indented">
              {texts.map((one) => (
                <SetAside key={one.name} {...one} />
              ))}
            </div>
          </Fold>
        )}
        {!shown.length && <p class="quiet">Nothing has been changed here yet.</p>}
        <ul class="list">
          {shown.map((change) => (
            <li key={change.id}>
              <span>
                {changeWords(change)}
                <small>{when(new Date(1000 * change.time)) + (change.is_undone ? ", taken back" : "")}</small>
              </span>
              {!change.is_undone && (
                <Button
                  label={`Take back ${changeWords(change)}`}
                  words="Take back"
                  onClick={() => undo({ id: change.id })}
                />
              )}
            </li>
          ))}
        </ul>
        {more}
      </div>
    </div>
  );
}
