// The engine, in a worker that can be stopped at any time and is started again when needed.
import { signal } from "@preact/signals";
import { book } from "./book";
import type { Report } from "./workers/messages";

const STALLED_AFTER_MS = 15_000;

export class Stopped extends Error {}

export class Engine {
  readonly state = signal<"loading" | "stalled" | "failed" | "ready">("loading");
  readonly megabytes = signal(0);
  private worker?: Worker;
  private watch?: number;
  private waiting: { resolve: (answer: unknown) => void; reject: (why: Error) => void }[] = [];

  start() {
    if (this.worker) return;
    this.worker = new Worker("table-worker.js", { type: "module" });
    this.worker.onerror = () => this.hear({ kind: "failed" });
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.worker.postMessage({ runtime: book.runtime, phrases: JSON.stringify(book.phrases) });
    this.hear({ kind: "loading", megabytes: 0 });
  }

  private hear(report: Report) {
    clearTimeout(this.watch);
    if (report.kind === "answer") return this.waiting.shift()?.resolve(JSON.parse(report.text));
    if (report.kind === "fault") return this.waiting.shift()?.reject(new Error(report.text));
    if (report.kind === "failed") this.stop(new Error("The runtime could not be fetched."));
    if (report.kind === "loading") {
      this.megabytes.value = report.megabytes;
      this.watch = setTimeout(() => (this.state.value = "stalled"), STALLED_AFTER_MS);
    }
    this.state.value = report.kind;
  }

  ask<T>(request: object) {
    this.start();
    this.worker?.postMessage(JSON.stringify(request));
    return new Promise<unknown>((resolve, reject) => this.waiting.push({ resolve, reject })) as Promise<T>;
  }

  stop(why = new Stopped()) {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(why);
  }

  tryAgain() {
    this.stop();
    this.start();
  }
}
