// What the adapters of npm packages share: finding the package, and the protocol of a grid solver.
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** @typedef {[number, number]} Cell */
/** @typedef {"always" | "never" | "at_least_one_walkable" | "only_if_no_obstacles"} DiagonalMode */
/** @typedef {{rows: string[], diagonal_mode: DiagonalMode, weights?: number[][]}} Level */
/** @typedef {(from: Cell, to: Cell) => number[][]} Search */

/**
 * Loads the copy of a package that the user's project has: from the working folder up, or from $NODE_PATH.
 * @param {string} name
 * @returns {{library: unknown, version: string}}
 */
export function load(name) {
  const require = createRequire(join(process.cwd(), "package.json"));
  try {
    require.resolve(name);
  } catch {
    console.error(`The package "${name}" is not installed here. Run: npm install ${name}`);
    process.exit(1);
  }
  return { library: require(name), version: require(`${name}/package.json`).version };
}

/** @param {object} line */
function send(line) {
  console.log(JSON.stringify(line));
}

/**
 * Answers cases until the input ends.
 * @param {string} name
 * @param {string} version
 * @param {(level: Level) => Search | string} prepare gives the level's search, or why the library has none
 */
export async function serve(name, version, prepare) {
  send({ navoracle: 1, name, version, ops: ["solver.grid", "solver.grid_path"] });
  /** @type {Search | string} */
  let search = "there is no level yet";
  for await (const line of createInterface({ input: process.stdin })) {
    for (const [step, call] of JSON.parse(line).steps.entries()) {
      if (call.op === "solver.grid") search = prepare(call);
      if (typeof search === "string") send({ step, unsupported: search });
      else send(call.op === "solver.grid" ? { step } : { step, path: search(call.from, call.to) });
    }
  }
}
