// Bundles the page into the folder that is named, with the licences of all that goes into it.
import { build } from "esbuild";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";

const outdir = argv[2];
rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["index.html", "main.tsx"].map((name) => join(import.meta.dirname, name)),
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["chrome110", "firefox115", "safari16.4"],
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".html": "copy", ".woff2": "file" },
});

const homes = Object.keys(metafile.inputs).flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const licences = [...new Set(homes)].sort().map((home) => {
  const files = readdirSync(home).filter((name) => /^licen[cs]e/i.test(name));
  return [home.replace(/.*node_modules\//, ""), ...files.map((name) => readFileSync(join(home, name)))].join("\n\n");
});
writeFileSync(join(outdir, "licences.txt"), licences.join("\n\n"));
