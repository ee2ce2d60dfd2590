// A CodeMirror box that shows a text. A change from elsewhere is made around the caret, and never moves it.
import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { linter, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, Transaction, type Extension } from "@codemirror/state";
import { EditorView, dropCursor, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasFiles } from "../parts/files";
import type { Message } from "../types";
import { highlighting } from "./markdown";
import { prose } from "./prose";
import { fromElsewhere } from "./wrapped-lines";

const LANGUAGES = {
  prose: () => prose(false),
  illustrated: () => prose(true),
  yaml: () => [yaml(), lineNumbers()],
  code: () => lineNumbers(),
  plain: () => [],
} satisfies Record<string, () => Extension>;

const FINDING = {
  Find: "Find", Replace: "Replace with", next: "Next", previous: "Previous", replace: "Replace",
  "replace all": "Replace all", "match case": "Match case", "by word": "Whole words", regexp: "Pattern", close: "Close",
}; // prettier-ignore

const labels = new Compartment();

interface Props {
  text: string;
  label: string;
  language: keyof typeof LANGUAGES;
  onChange: (text: string) => void;
  /** Whether it is the whole of a view, and so has its own search and scrolls by itself. */
  isWhole?: boolean;
  blank?: string;
  /** Faults to underline, at their lines of this very text. While they are not known, those that are there move with it. */
  faults?: Message[];
  onView?: (view: EditorView) => void;
}

function underlined({ doc }: EditorState, { line, column, width, is_error, problem }: Message) {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const start = Math.min(from + column - 1, to);
  const span = width > 1 && start < to ? { from: start, to: Math.min(to, start + width) } : { from, to };
  return { ...span, severity: is_error ? ("error" as const) : ("warning" as const), message: problem };
}

export function TextBox(props: Props) {
  const { text, label, language, isWhole, blank, faults } = props;
  const [holder, box, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null), useRef(props)];
  latest.current = props;
  useLayoutEffect(() => {
    const extensions = [
      LANGUAGES[language](),
      highlighting,
      history(),
      dropCursor(),
      labels.of([]),
      EditorView.lineWrapping,
      EditorState.phrases.of(FINDING),
      // A fault's words stand under the box, where they can cover nothing.
      linter(null, { tooltipFilter: () => [] }),
      isWhole
        ? [search({ top: true }), keymap.of(searchKeymap), EditorView.scrollMargins.of(() => ({ bottom: 48 }))]
        : [],
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      // Left to itself, the library would put a dropped file's bytes into the text.
      EditorView.domEventHandlers({ drop: hasFiles }),
      EditorView.updateListener.of(({ view, docChanged, selectionSet, transactions }) => {
        const isTyped = transactions.some((one) => one.docChanged && !one.annotation(fromElsewhere));
        if (isTyped) latest.current.onChange(view.state.doc.toString());
        if (docChanged || selectionSet) latest.current.onView?.(view);
      }),
    ];
    const view = (box.current = new EditorView({
      doc: latest.current.text,
      extensions,
      parent: holder.current ?? undefined,
    }));
    latest.current.onView?.(view);
    return () => view.destroy();
  }, [language]);
  useLayoutEffect(() => {
    const [view, old] = [box.current, box.current?.state.doc.toString() ?? ""];
    if (!view || old === text) return;
    const changes = diff(old, text, { timeout: 200 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    }));
    view.dispatch({ changes, annotations: [fromElsewhere.of(true), Transaction.addToHistory.of(false)] });
  });
  useLayoutEffect(() => {
    const named = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      blank ? placeholder(blank) : [],
    ];
    box.current?.dispatch({ effects: labels.reconfigure(named) });
  }, [label, blank, language]);
  useLayoutEffect(() => {
    const view = box.current;
    if (view && faults)
      view.dispatch(
        setDiagnostics(
          view.state,
          faults.map((one) => underlined(view.state, one)),
        ),
      );
  }, [JSON.stringify(faults)]);
  return <div ref={holder} class={`text-box ${language} ${isWhole ? "whole" : ""}`} />;
}
