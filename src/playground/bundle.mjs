// Prints playground.html: the page's scripts, the engine and the libraries' notices in one file.
// With --python it prints playground-python.html, which has Python and the mode Code as well.
// It also writes wasm/node.mjs, which gives the same engine to the tests. build.mk runs it.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { packPython, pythonNotices } from "./code/pack-python.mjs";
import { ROUGH_MEASURER } from "./engine/rough-measurer.js";
import { readCourse } from "./learn/read-course.mjs";

const { VERSION, GLIB_SOURCE, GMP_SOURCE, EMSCRIPTEN_ROOT, SOURCE_URL } = process.env;
const hasPython = process.argv.includes("--python");

const STYLE_SHEETS = [
  "playground.css",
  "parts/options.css",
  "parts/board.css",
  "explore/explore.css",
  "practice/practice.css",
  "play/play.css",
  "learn/learn.css",
  "learn/glossary.css",
  "code/code.css",
];

/** @param {string} path from this folder */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} text */
const escaped = (text) => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {unknown} data */
const inScript = (data) => JSON.stringify(data).replaceAll("<", "\\u003c");

/** @param {string} entry @param {import("esbuild").BuildOptions} [more] */
const bundle = (entry, more) =>
  build({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    metafile: true,
    write: false,
    alias: {
      "wasm:engine": resolve("wasm/engine.mjs"),
      "mode:code": here(hasPython ? "code/code.js" : "code/elsewhere.js"),
    },
    ...more,
  });

/** @param {import("esbuild").BuildResult} main */
function licences({ metafile }) {
  const packages = new Set(
    Object.keys(metafile?.inputs ?? {}).flatMap(
      (path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
    ),
  );
  const notices = [
    ["plytree", here("../../LICENSE")],
    ["GLib", `${GLIB_SOURCE}/COPYING`],
    ["mini-gmp", `${GMP_SOURCE}/COPYING.LESSERv3`, `${GMP_SOURCE}/COPYINGv3`],
    [
      "musl, with Emscripten’s runtime under the same terms",
      `${EMSCRIPTEN_ROOT}/system/lib/libc/musl/COPYRIGHT`,
    ],
    ...(hasPython ? pythonNotices() : []),
    ...[...packages]
      .sort()
      .map((folder) => [folder.replace(/.*node_modules\//, ""), `${folder}/LICENSE`]),
  ];
  return notices
    .map(([name, ...files]) => {
      const text = files
        .map((file) => readFileSync(file, "utf8"))
        .join("\n")
        .replaceAll("\f", "");
      return `<details><summary>${escaped(name)}</summary><pre>${escaped(text)}</pre></details>`;
    })
    .join("\n");
}

const [main, worker] = await Promise.all([
  bundle("main.js"),
  bundle("engine/worker.js"),
  bundle("engine/engine.js", { format: "esm", write: true, outfile: "wasm/node.mjs" }),
]);
const wasm = readFileSync("wasm/engine.wasm");
const { loadEngine } = await import(pathToFileURL("wasm/node.mjs").href);
const run = await loadEngine(await WebAssembly.compile(wasm), ROUGH_MEASURER);
const { catalogue, styles } = run({ command: "draw", wants: ["catalogue", "styles"] });
const course = await readCourse(here("../../lessons"), { run }).catch((error) => {
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
});

/** @type {Record<string, string | undefined>} */
const parts = {
  version: VERSION,
  source: SOURCE_URL ? `at ${escaped(SOURCE_URL)}` : "available from whoever gave you this page",
  licences: licences(main),
  styles: styles + STYLE_SHEETS.map((path) => readFileSync(here(path), "utf8")).join(""),
  catalogue: inScript(catalogue),
  course: inScript(course),
  engine: wasm.toString("base64"),
  worker: worker.outputFiles?.[0].text,
  python: hasPython ? inScript(await packPython(bundle)) : "",
  main: main.outputFiles?.[0].text,
};
process.stdout.write(
  readFileSync(here("playground.html"), "utf8").replace(
    /\{\{(\w+)\}\}/g,
    (_, name) => parts[name] ?? "",
  ),
);
