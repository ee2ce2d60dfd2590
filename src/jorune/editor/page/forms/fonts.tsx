// Choosing a family of fonts by its specimen, or adding one.
import { Upload } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../parts/controls";
import { Dialog, attempt, closeDialog, showDialog } from "../parts/dialogs";
import { addToTheBook, chooseFiles, takesFiles } from "../parts/files";
import { stemOf } from "../places";
import { choices } from "../state";
import type { Family } from "../types";
import { Frame } from "./Frame";
import { itemsOf, labelFor, textOf, type Slot } from "./slot";

const loaded = new Set<string>();

function Specimen({ name, address, words }: { name: string; address?: string; words: string }) {
  const family = `specimen${address?.replace(/\W/g, "-")}`;
  useEffect(() => {
    if (address && !loaded.has(address)) document.fonts.add(new FontFace(family, `url(${address})`));
    loaded.add(address ?? "");
  }, [address]);
  return (
    <>
      <span class="specimen" style={address && { fontFamily: `${family}, var(--sans)` }} aria-hidden>
        {address ? words : "None"}
      </span>
      <small>{name}</small>
    </>
  );
}

export function Fonts({ slot }: { slot: Slot }) {
  const { fonts, usual_fonts } = choices.value;
  const paths = itemsOf(slot).map(textOf);
  const chosen = fonts.filter(({ all }) => all.some((path) => paths.includes(path)));
  const isSpare = slot.key === "fallback";
  const shipped = usual_fonts[slot.key === "text" ? "serif" : "sans"];
  const usual = isSpare
    ? { name: "For letters that the others lack" }
    : { ...shipped, name: slot.key === "headings" ? "As for tables and cards" : `${shipped?.name} (usual)` };
  const use = (families: Family[]) => {
    // Only spare fonts go together, and one style of each is enough.
    const files = isSpare ? [...chosen, ...families].map(({ used }) => used[0]) : families.at(-1)?.used;
    return slot.change(() => (families.length ? [...new Set(files)] : null));
  };
  const add = (files: File[]) =>
    addToTheBook(
      files.filter(({ name }) => !/\.(txt|md|pdf|html?)$/i.test(name)),
      (added) => {
        const families = new Map(added.flatMap(({ family }) => (family ? [[family.name, family]] : [])));
        if (document.querySelector("dialog[open]")) closeDialog();
        return families.size && use([...families.values()]);
      },
    );
  const option = (family: Family | undefined, shown: { name: string; address?: string }) => (
    <button
      type="button"
      aria-label={shown.name}
      onClick={() => attempt(() => [closeDialog(), use(family ? [family] : [])][1])}
    >
      <Specimen {...shown} words="The marsh keeps 12 of its dead" />
    </button>
  );
  const choose = () =>
    showDialog(
      <Dialog title={`The font for ${labelFor(slot).toLowerCase()}`}>
        <div class="specimens" {...takesFiles((files) => attempt(() => add(files)))}>
          {option(undefined, usual)}
          {fonts.map((family) => option(family, family))}
        </div>
        <p>
          <Button
            icon={Upload}
            label="Add a family's files…"
            onClick={async () => add(await chooseFiles(".ttf,.otf"))}
          />
        </p>
        <small>Choose or drop its regular, italic and bold files together. Each is a TTF or an OTF.</small>
      </Dialog>,
    );
  const shown = paths.length
    ? { address: chosen[0]?.address, name: chosen.map(({ name }) => name).join(", ") || paths.map(stemOf).join(", ") }
    : usual;
  return (
    <Frame slot={slot} kind="group">
      {() => (
        <div class="specimens" {...takesFiles((files) => attempt(() => add(files)))}>
          <button
            type="button"
            aria-label={`Choose the font for ${labelFor(slot).toLowerCase()}, now ${shown.name}`}
            onClick={choose}
          >
            <Specimen {...shown} words="The marsh keeps" />
          </button>
        </div>
      )}
    </Frame>
  );
}
