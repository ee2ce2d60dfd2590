// Files that are chosen, dropped or pasted.
import { Refused, upload, wordsOf } from "../server";
import { now, tell, update } from "../state";
import type { Uploads } from "../types";

export const PICTURES = "image/*,.heic,.heif,.avif,.jfif";

export function chooseFiles(accept: string) {
  return new Promise<File[]>((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple: true });
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.oncancel = () => resolve([]);
    input.click();
  });
}

export const hasFiles = (event: DragEvent) => Boolean(event.dataTransfer?.types.includes("Files"));

/** The handlers that make an element take dropped files. */
export const takesFiles = (use: (files: File[]) => void) => ({
  onDragOver: (event: DragEvent) => hasFiles(event) && event.preventDefault(),
  onDrop(event: DragEvent) {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    use([...(event.dataTransfer?.files ?? [])]);
  },
});

/** Adds each file to the book, and gives `use` those that could be. Then it raises what was wrong with the rest. */
export async function addToTheBook(files: File[], use: (added: Uploads["asset"][]) => unknown) {
  const [added, faults] = [[] as Uploads["asset"][], [] as string[]];
  for (const file of files) {
    tell(`Adding ${file.name}…`);
    await upload("asset", file).then(
      (one) => added.push(one),
      (error) => faults.push(wordsOf(error)),
    );
  }
  if (files.length && now().notice) update({ notice: undefined });
  if (added.length) await use(added);
  if (faults.length) throw new Refused(faults.join(" "));
}

export const picturesAmong = (added: Uploads["asset"][]) =>
  added.map(({ path }) => path).filter((path) => !/\.(ttf|otf|icc|icm)$/.test(path));
