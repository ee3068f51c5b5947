// EasyStar.js, in its synchronous mode. Each distinct weight is one type of tile.
import { load, serve } from "../node/solver.mjs";

const { library, version } = load("easystarjs");
const EasyStar = /** @type {typeof import("easystarjs")} */ (library);
const WALL = 0;

/**
 * @param {import("../node/solver.mjs").Level} level
 * @returns {import("easystarjs").js}
 */
function build(level) {
  /** @type {Map<number, number>} */
  const tileOfWeight = new Map();
  const tiles = level.rows.map((row, y) =>
    Array.from(row, (mark, x) => {
      const weight = level.weights?.[y][x] ?? 1;
      if (!tileOfWeight.has(weight)) tileOfWeight.set(weight, tileOfWeight.size + 1);
      return mark === "#" ? WALL : Number(tileOfWeight.get(weight));
    }),
  );
  const finder = new EasyStar.js();
  finder.enableSync();
  finder.setGrid(tiles);
  finder.setAcceptableTiles([...tileOfWeight.values()]);
  for (const [weight, tile] of tileOfWeight) finder.setTileCost(tile, weight);
  if (level.diagonal_mode !== "never") finder.enableDiagonals();
  if (level.diagonal_mode === "only_if_no_obstacles") finder.disableCornerCutting();
  return finder;
}

await serve("easystar", version, (level) => {
  if (level.diagonal_mode === "at_least_one_walkable") return "EasyStar.js cuts every corner or none";
  const finder = build(level);
  return (from, to) => {
    /** @type {number[][]} */
    let cells = [];
    // It gives null if there is no route, and an empty list if the start is the goal.
    finder.findPath(...from, ...to, (path) => {
      if (path) cells = path.length > 0 ? path.map(({ x, y }) => [x, y]) : [from];
    });
    finder.calculate();
    return cells;
  };
});
