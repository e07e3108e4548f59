// Runs compile_archive.py in Pyodide, under node. The working folder holds both, and sources.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// A fixed seed keeps the bytecode the same from one run to the next.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(readFileSync("compile_archive.py", "utf8"), { filename: "compile_archive.py" });
writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
