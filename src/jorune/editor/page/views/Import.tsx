// Importing creatures from statlines, notes and tables.
import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, Link, Tick, Working, useFew } from "../parts/controls";
import { attempt } from "../parts/dialogs";
import { chooseFiles, takesFiles } from "../parts/files";
import { nameOf } from "../places";
import { plainly } from "../plainly";
import { saveAll } from "../saving/saver";
import { upload, wordsOf } from "../server";
import { remember, remembered } from "../state";
import { TextBox } from "../text/TextBox";
import type { Uploads } from "../types";
import { MessageList } from "./Messages";

const EXAMPLE = "Cave Bear HD5 AC:Med Str+3 Agl+0 Sz:L Mv12 ML9 Special: Maul";
const PASTED = "pasted.txt";
type Result = Partial<Uploads["import"]> & { name: string; refusal?: string };

function Imported({ name, written = [], messages = [], refusal }: Result) {
  const paths = written.filter((path) => /\.ya?ml$/.test(path));
  const { shown, more } = useFew(paths, 12);
  return (
    <section>
      <h3>
        {name === PASTED ? "What you pasted" : name}: {paths.length || "none"} brought in
      </h3>
      {refusal && <p class="fault">{plainly(refusal)}</p>}
      <div class="chips">
        <ul>
          {shown.map((path) => (
            <li>
              <Link to={path}>{nameOf(path)}</Link>
            </li>
          ))}
        </ul>
        {more}
      </div>
      <MessageList messages={messages} showsLines />
    </section>
  );
}

export function Import() {
  const [overwrites, setOverwrites] = useState(false);
  const [{ results, isBusy }, setProgress] = useState({ results: [] as Result[], isBusy: false });
  const pasted = remembered.value.pasted ?? "";
  async function bringIn(files: File[]) {
    await saveAll();
    const results: Result[] = [];
    for (const file of files) {
      setProgress({ results: [...results], isBusy: true });
      const answer = await upload(overwrites ? "import-over" : "import", file).catch((error) => ({
        refusal: wordsOf(error),
      }));
      results.push({ name: file.name, ...answer });
    }
    setProgress({ results, isBusy: false });
  }
  return (
    <div class="scroller" {...takesFiles((files) => attempt(() => bringIn(files)))}>
      <div class="column">
        <h2>Import creatures</h2>
        <p class="quiet">Paste statlines or a table below, or drop spreadsheets and notes anywhere on this page.</p>
        <TextBox
          text={pasted}
          label="Statlines or a table"
          language="plain"
          blank={EXAMPLE}
          onChange={(pasted) => remember({ pasted })}
        />
        <Tick label="Change creatures that are already in the book" checked={overwrites} onChange={setOverwrites} />
        <p class="beside">
          <Button
            kind="main"
            label="Import"
            disabled={isBusy || !pasted.trim()}
            onClick={() => bringIn([new File([pasted], PASTED)])}
          />
          <Button
            icon={Upload}
            label="Choose files…"
            disabled={isBusy}
            onClick={async () => bringIn(await chooseFiles(""))}
          />
          {isBusy && <Working words="Importing…" />}
        </p>
        <div id="imported" aria-live="polite">
          {results.map((result) => (
            <Imported {...result} />
          ))}
        </div>
      </div>
    </div>
  );
}
