// What stands round every field: its label, its hint, where its value comes from, and what is wrong with it.
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { messageWords } from "../plainly";
import type { Message } from "../types";
import { hintOf } from "../words";
import { isGiven, labelFor, type Slot } from "./slot";

interface Props {
  slot: Slot;
  /** A `narrow` one shares its line, and has its hint in the bar at the foot. */
  kind: "narrow" | "wide" | "group" | "switch" | "title";
  /** Whether the fields inside it show their own messages. */
  hasFields?: boolean;
  children: (id: string) => ComponentChildren;
}

export const Faults = ({ messages }: { messages: Message[] }) => (
  <>
    {messages.slice(0, 3).map((one) => (
      <p class={one.is_error ? "fault" : "warning"} role="alert">
        {one.member && <b>{one.member}: </b>}
        {messageWords(one)}
      </p>
    ))}
  </>
);

export function Frame({ slot, kind, hasFields, children }: Props) {
  const [id, holder] = [useId(), useRef<HTMLDivElement>(null)];
  const isOwn = ({ trail = [] }: { trail?: unknown[] }) => !hasFields || trail.length === slot.trail.length;
  const [messages, hint] = [slot.messages.filter(isOwn), hintOf(slot.key, slot.within, slot.schema)];
  useEffect(() => {
    if (!slot.focus || !isOwn(slot.focus)) return;
    holder.current?.querySelector<HTMLElement>("input, select, .cm-content, button:not(.origin)")?.focus();
    holder.current?.scrollIntoView({ block: "center" });
  }, [slot.focus]);
  const isInherited = isGiven(slot.inherited) && slot.key !== "members" && kind !== "title";
  const isGroup = kind === "group";
  const Label = isGroup ? "span" : "label";
  return (
    <div
      ref={holder}
      class={`field ${kind} ${messages.some((one) => one.is_error) ? "faulty" : ""}`}
      role={isGroup ? "group" : undefined}
      aria-labelledby={isGroup ? `${id}-label` : undefined}
      data-key={slot.key}
      data-hint={kind === "narrow" || kind === "switch" ? hint : undefined}
    >
      <div class="label">
        <Label id={`${id}-label`} for={isGroup ? undefined : id}>
          {labelFor(slot)}
        </Label>
        {isInherited && isGiven(slot.value) && (
          <button
            type="button"
            class="origin"
            title={`Follow ${slot.parent} again`}
            aria-label={`Follow ${slot.parent} for ${labelFor(slot)}`}
            onClick={() => slot.change(() => null)}
          >
            Reset
          </button>
        )}
      </div>
      {hint && (kind === "wide" || isGroup) && <small>{hint}</small>}
      {children(id)}
      <Faults messages={messages} />
    </div>
  );
}
