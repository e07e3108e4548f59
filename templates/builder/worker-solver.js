// HiGHS in WebAssembly, which stands in for highspy behind shipgen/solver.py.

import { downloaded } from "./worker-files.js";

let attempts = 0;

// Resolves to a function that takes a problem as JSON, and returns as JSON each variable's value, or null.
export async function loadSolver(scriptUrl, wasmUrl) {
  // A browser remembers that an import failed, so each attempt has a URL of its own.
  const script = import(`${scriptUrl}#${++attempts}`);
  const wasm = downloaded(() => fetch(wasmUrl)).then((response) => response.arrayBuffer());
  const [{ default: loadHighs }, wasmBinary] = await Promise.all([script, wasm]);
  const highs = await loadHighs({ wasmBinary });
  return (json) => JSON.stringify(solve(highs, JSON.parse(json)));
}

function solve(highs, { options, costs, upperBounds, least, most, starts, indices, values }) {
  const shape = { numCols: costs.length, numRows: least.length };
  const model = {
    ...shape,
    colCost: costs,
    colLower: costs.map(() => 0),
    colUpper: upperBounds,
    integrality: costs.map(() => highs.constants.variableType.integer),
    rowLower: least.map((bound) => bound ?? -highs.infinity),
    rowUpper: most.map((bound) => bound ?? highs.infinity),
    matrix: { format: "csr", ...shape, starts, indices, values },
  };
  const solver = highs.createModel();
  try {
    solver.options.set(options);
    solver.passModel(model);
    solver.run();
    const isSolved = solver.getModelStatus() === highs.constants.modelStatus.optimal;
    return isSolved ? Array.from(solver.getSolution().colValue) : null;
  } finally {
    solver.dispose();
  }
}
