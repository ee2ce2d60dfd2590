// What the page and the engine's worker tell each other. After the first, the page's messages are requests in JSON.

export interface Beginning {
  runtime: string;
  phrases: string;
}

export type Report =
  | { kind: "loading"; megabytes: number }
  | { kind: "ready" }
  | { kind: "failed" }
  | { kind: "answer"; text: string }
  | { kind: "fault"; text: string };
