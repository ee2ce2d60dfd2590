// An open file as text.
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageWords } from "../plainly";
import { shownText, type Doc } from "../saving/document";
import { editText } from "../saving/saver";
import { focus, now, update } from "../state";
import type { Message } from "../types";
import { StatusBar } from "../views/Messages";
import { TextBox } from "./TextBox";
import { Toolbar } from "./Toolbar";

const LETTERS_TO_A_COUNT = 300_000;

export function FileText({ doc, messages }: { doc: Doc; messages: Message[] }) {
  const [{ view, state }, setBox] = useState<{ view?: EditorView; state?: EditorState }>({});
  const [isChapter, text, wanted] = [doc.file?.kind === "chapter", shownText(doc), focus.value];
  const line = state?.doc.lineAt(state.selection.main.head).number;
  useLayoutEffect(() => {
    if (!view || wanted?.path !== doc.path) return;
    const anchor = view.state.doc.line(Math.max(1, Math.min(wanted.line, view.state.doc.lines))).from;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }, [view, wanted]);
  const onView = (view: EditorView) => {
    setBox({ view, state: view.state });
    const turnTo = { path: doc.path, line: view.state.doc.lineAt(view.state.selection.main.head).number };
    if (view.hasFocus && doc.file?.kind !== "book" && JSON.stringify(now().turnTo) !== JSON.stringify(turnTo))
      update({ turnTo });
  };
  const here = messages.find((one) => one.line === line) ?? doc.faults[0];
  const words =
    text.length < LETTERS_TO_A_COUNT &&
    text.replace(/\]\([^\s)]*\)|\{[^{}]*\}/g, " ").match(/[\p{L}\d][^\s]*/gu)?.length;
  return (
    <>
      {isChapter && view && state ? <Toolbar view={view} state={state} /> : null}
      <TextBox
        isWhole
        text={text}
        label="Text"
        language={isChapter ? "illustrated" : /\.ya?ml$/i.test(doc.path) ? "yaml" : "code"}
        faults={doc.draft && doc.draft !== doc.kept ? undefined : messages}
        onChange={(text) => editText(doc.key, text)}
        onView={onView}
      />
      <StatusBar
        isFault={here?.is_error}
        words={
          here
            ? (isChapter ? "" : `Line ${here.line}: `) + messageWords(here, !isChapter)
            : isChapter && words
              ? `${words.toLocaleString("en")} ${words === 1 ? "word" : "words"}`
              : ""
        }
      />
    </>
  );
}
