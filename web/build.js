// Writes the package's JavaScript to dist/. `make web` runs it, after it has filled src/generated/.
//
// The package looks for no file at run time, as each bundler would need that done in its own way.
// So the worker's source is a string in index.js, and the binary data is text in modules that
// index.js imports when it needs them.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const DATA = "../crates/connect4-solver/data";
const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 });

const options = { bundle: true, target: "es2022" };
const worker = buildSync({
  ...options,
  entryPoints: ["src/worker.ts"],
  minify: true,
  write: false,
});
buildSync({
  ...options,
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  format: "esm",
  external: ["*.data.js"],
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
});

// Bytes compress far better before they become base64 than after. The book does not compress.
for (const [name, bytes] of Object.entries({
  engine: gzipped("src/generated/engine_bg.wasm"),
  network: gzipped(`${DATA}/value.bin`),
  book: readFileSync(`${DATA}/book.bin`),
})) {
  writeFileSync(`dist/${name}.data.js`, `export default "${bytes.toString("base64")}";\n`);
}
