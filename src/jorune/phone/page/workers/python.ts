// Runs the engine under Pyodide.
import type { Beginning, Report } from "./messages";

interface Phone {
  answer(request: string): string;
}

interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  globals: { set(name: string, value: string): void };
  runPython(source: string): Phone;
}

const report = (what: Report) => postMessage(what);
let answering: Promise<Phone | void> | undefined;

/** Pyodide says nothing while it loads, and waits for ever for a file that fails, so each is first fetched here. */
async function fetchAhead(addresses: string[]) {
  let bytes = 0;
  const write = ({ length }: Uint8Array) => report({ kind: "loading", megabytes: Math.floor((bytes += length) / 1e6) });
  for (const address of addresses) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(address);
    await response.body?.pipeTo(new WritableStream({ write }));
  }
}

async function started({ runtime, phrases }: Beginning) {
  const indexURL = new URL(runtime, location.href).href;
  const source = (await (await fetch("table-python.json")).json()) as Record<string, string>;
  const module = (await import(`${indexURL}pyodide.mjs`)) as { loadPyodide(options: object): Promise<Pyodide> };
  await fetchAhead(["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => indexURL + name));
  const pyodide = await module.loadPyodide({ indexURL });
  for (const [path, text] of Object.entries(source)) {
    pyodide.FS.mkdirTree(`/home/pyodide/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`/home/pyodide/${path}`, text);
  }
  pyodide.globals.set("phrases", phrases);
  const phone = pyodide.runPython("import json\nfrom jorune.text.phone import Phone\nPhone(json.loads(phrases))");
  report({ kind: "ready" });
  return phone;
}

onmessage = async ({ data }: MessageEvent<Beginning | string>) => {
  if (typeof data !== "string") {
    answering = started(data).catch(() => report({ kind: "failed" }));
    return;
  }
  const phone = await answering;
  try {
    if (phone) report({ kind: "answer", text: phone.answer(data) });
  } catch (error) {
    report({ kind: "fault", text: String(error) });
  }
};
