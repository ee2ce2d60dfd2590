// Dialogs, which rise from the foot of the screen. One that is opened over another leaves that as it was.
import { computed, signal } from "@preact/signals";
import { cloneElement, type ComponentChildren, type VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../book";

export const dialogs = signal<VNode[]>([]);
export const dialog = computed(() => dialogs.value.at(-1));
let opened = 0;

export const show = (one: VNode) => void (dialogs.value = [...dialogs.value, cloneElement(one, { key: ++opened })]);

export function close() {
  [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1)?.close();
  dialogs.value = dialogs.value.slice(0, -1);
}

/** What is wrong with a form, in words for the GM. */
export class Slip extends Error {}

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Takes the form and the value of the button that was tapped. If it throws a Slip, the dialog stays. */
  submit?: (form: FormData, button: string) => unknown;
  verb?: string;
  onCancel?: () => void;
  isTall?: boolean;
}

export function Dialog({ title, children, submit, verb, onCancel, isTall }: Props) {
  const [box, id] = [useRef<HTMLDialogElement>(null), useId()];
  const [slip, setSlip] = useState("");
  useLayoutEffect(() => box.current?.showModal(), []);
  const cancel = () => (close(), onCancel?.());
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    try {
      const button = (event.submitter as HTMLButtonElement | null)?.value ?? "";
      const then = submit?.(new FormData(event.target as HTMLFormElement), button);
      close();
      if (typeof then === "function") (then as () => void)();
    } catch (error) {
      if (!(error instanceof Slip)) throw error;
      setSlip(error.message);
    }
  }
  return (
    <dialog ref={box} aria-labelledby={id} class={isTall ? "tall" : ""} onCancel={cancel}>
      <form onSubmit={onSubmit} noValidate autocomplete="off">
        <h2 id={id} tabIndex={-1} autofocus={!isTall}>
          {title}
        </h2>
        {/* The Enter key presses a form's first button. */}
        {verb && <button hidden />}
        <div class="fields">{children}</div>
        <p role="alert">{slip}</p>
        <p class="buttons">
          <button type="button" onClick={cancel}>
            {say("table.back")}
          </button>
          {verb && <button class="main">{verb}</button>}
        </p>
      </form>
    </dialog>
  );
}

/** Asks a question, and gives the answer's value, or nothing if it is cancelled. */
export function choose<const T extends string>(title: string, words: string, answers: (readonly [T, string])[]) {
  return new Promise<T | undefined>((resolve) =>
    show(
      <Dialog title={title} submit={(_, value) => resolve(value as T)} onCancel={() => resolve(undefined)}>
        <p class="whole">{words}</p>
        {answers.map(([value, label]) => (
          <button class="whole" value={value}>
            {label}
          </button>
        ))}
      </Dialog>,
    ),
  );
}
