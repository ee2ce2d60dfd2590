// Asking the server.
import { now } from "./state";
import type { Requests, Uploads } from "./types";

/** The server said no, so nothing was done. */
export class Refused extends Error {}
/** No answer came, so what was asked may or may not have been done. */
export class Unanswered extends Error {}

export const wordsOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The secret is new at each launch. It is kept in the browser, so that a tab left open learns the new one. */
export function takeSecret() {
  const secret = /^#secret=(.+)/.exec(location.hash)?.[1];
  if (!secret) return;
  localStorage.setItem("secret", secret);
  history.replaceState(null, "", `/${sessionStorage.getItem("place") ?? ""}`);
}

async function post(name: string, body: BodyInit, query = {}, signal?: AbortSignal): Promise<unknown> {
  const address = `/ask/${name}?${new URLSearchParams({ book: now().server?.outline?.id ?? "", ...query })}`;
  let response: Response, answer: { refusal?: string };
  try {
    const headers = { "X-Secret": localStorage.getItem("secret") ?? "" };
    response = await fetch(address, { method: "POST", headers, body, signal });
    answer = (await response.json()) as typeof answer;
  } catch {
    throw new Unanswered("jorune is not answering. Start it again if it has stopped.");
  }
  if (response.ok) return answer;
  if (response.status === 503) throw new Unanswered("jorune has stopped. Start it again to go on.");
  throw new (response.status === 400 ? Refused : Unanswered)(answer.refusal);
}

export const ask = <Name extends keyof Requests>(name: Name, asked: Requests[Name][0], signal?: AbortSignal) =>
  post(name, JSON.stringify(asked), {}, signal) as Promise<Requests[Name][1]>;

const MOST_MEGABYTES = 50;

export async function upload<Purpose extends keyof Uploads>(purpose: Purpose, file: File) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refused(`“${file.name}” is over the limit of ${MOST_MEGABYTES} MB.`);
  return (await post("upload", file, { purpose, name: file.name })) as Uploads[Purpose];
}
