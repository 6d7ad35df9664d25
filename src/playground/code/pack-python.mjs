// Gathers what playground-python.html holds beyond the ordinary page: Pyodide, which is CPython as
// WebAssembly, the package from python/, and the worker that runs them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @param {string} path from the top of the source */
const inSource = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** @param {string} name */
const readPyodide = (name) => readFileSync(inSource(`node_modules/pyodide/${name}`));

/** @returns {Record<string, string>} their texts, by path */
function readModules() {
  const names = readdirSync(inSource("python/plytree")).filter((name) => name.endsWith(".py"));
  return Object.fromEntries([
    ...names.map((name) => [
      `plytree/${name}`,
      readFileSync(inSource(`python/plytree/${name}`), "utf8"),
    ]),
    ["plytree_page.py", readFileSync(inSource("src/playground/code/plytree_page.py"), "utf8")],
  ]);
}

/**
 * @param {(entry: string, more: import("esbuild").BuildOptions) =>
 *   Promise<import("esbuild").BuildResult>} bundle
 * @returns {Promise<import("./types.js").Pack>}
 */
export async function packPython(bundle) {
  // Pyodide imports these only under Node.
  const worker = await bundle("code/worker.js", { format: "esm", external: ["node:*", "ws"] });
  return {
    script: Buffer.from(worker.outputFiles?.[0].contents ?? []).toString("base64"),
    interpreter: gzipSync(readPyodide("pyodide.asm.wasm"), { level: 9 }).toString("base64"),
    library: readPyodide("python_stdlib.zip").toString("base64"),
    lock: { info: JSON.parse(readPyodide("pyodide-lock.json").toString()).info, packages: {} },
    modules: readModules(),
  };
}

/**
 * Names, each with the file of its licence. Pyodide's package has neither text. axe-core's is the
 * same Mozilla licence, and Python's comes with the Python that Emscripten needs.
 */
export function pythonNotices() {
  const script = "import sysconfig; print(sysconfig.get_path('stdlib'))";
  const library = execFileSync("python3", ["-c", script], { encoding: "utf8" }).trim();
  return [
    [
      "Pyodide, whose source is at github.com/pyodide/pyodide",
      inSource("node_modules/axe-core/LICENSE"),
    ],
    ["Python, as Pyodide has adapted it to WebAssembly", `${library}/LICENSE.txt`],
  ];
}
