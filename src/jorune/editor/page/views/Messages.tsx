// What needs mending or looking at, in the whole book.
import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-preact";
import { Button, Link, useFew } from "../parts/controls";
import { Dialog, closeDialog, showDialog } from "../parts/dialogs";
import { nameOf } from "../places";
import { messageWords } from "../plainly";
import { openDoc, waitingDrafts } from "../saving/saver";
import { isReadOnly, server } from "../state";
import type { Message } from "../types";
import { labelOf } from "../words";

const FEW = 12;

function Where({ message: { path, line, trail, member } }: { message: Message }) {
  const key = trail.findLast((step) => typeof step === "string");
  const parts = [nameOf(path), member, key ? labelOf(key) : line > 1 && `line ${line}`];
  if (isReadOnly.value) return <b>{`${path}, line ${line}`}</b>;
  return (
    <Link to={path} spot={{ line, trail }}>
      {parts.filter(Boolean).join(" › ")}
    </Link>
  );
}

export function MessageList({ messages, showsLines }: { messages: Message[]; showsLines?: boolean }) {
  const { shown, more } = useFew(messages, FEW);
  if (!messages.length) return null;
  return (
    <ul class="messages">
      {shown.map((one) => (
        <li class={one.is_error ? "error" : "warning"}>
          {one.is_error ? (
            <CircleAlert size={16} aria-label="To mend" />
          ) : (
            <TriangleAlert size={16} aria-label="To look at" />
          )}
          <div>
            {one.path ? (
              <Where message={one} />
            ) : (
              showsLines && !/^(row \d|(the )?sheet `)/.test(one.problem) && <b>Line {one.line}</b>
            )}
            <p>{messageWords(one)}</p>
          </div>
        </li>
      ))}
      {more && <li>{more}</li>}
    </ul>
  );
}

function allMessages() {
  const open = openDoc.value;
  const words = { problem: "some typing here is not saved", remedy: "it will not be printed until it is" };
  const place = { line: 1, column: 1, width: 1, trail: [], member: "", code: "" };
  const unsaved = waitingDrafts.value.map((path): Message => ({ path, is_error: true, ...place, ...words }));
  return [
    ...(open?.faults.map((one) => ({ ...one, path: open.path })) ?? []),
    ...unsaved,
    ...(server.value?.messages ?? []),
  ];
}

function MessagesDialog() {
  const messages = allMessages();
  return (
    <Dialog title="To mend and to look at" kind="wide">
      <div onClick={({ target }) => (target as Element).closest("a") && closeDialog()}>
        <MessageList messages={messages} />
      </div>
      {!messages.length && <p>Nothing needs mending.</p>}
    </Dialog>
  );
}

/** It is always the same height, so that what it says can never move or cover the text. */
export function StatusBar({ words, isFault }: { words: string; isFault?: boolean }) {
  const messages = allMessages();
  const errors = messages.filter((one) => one.is_error).length;
  const counts = [
    errors > 0 && `${errors} to mend`,
    messages.length > errors && `${messages.length - errors} to look at`,
  ];
  return (
    <footer class={errors ? "has-errors" : messages.length ? "has-warnings" : ""}>
      <p class={isFault ? "fault" : isFault === false ? "warning" : ""} title={words}>
        {words}
      </p>
      <Button
        kind="quiet"
        icon={errors ? CircleAlert : messages.length ? TriangleAlert : CircleCheck}
        label={counts.filter(Boolean).join(", ") || "No faults"}
        onClick={() => showDialog(<MessagesDialog />)}
      />
    </footer>
  );
}

export function ReadersMessages() {
  const { messages = [], is_last_good } = server.value ?? {};
  if (!messages.length) return null;
  return (
    <section id="diagnostics" role="alert" tabIndex={0}>
      {messages[0]?.is_error && (
        <h3>Something needs mending.{is_last_good && " Until then, you see the last good version."}</h3>
      )}
      <MessageList messages={messages} />
    </section>
  );
}
