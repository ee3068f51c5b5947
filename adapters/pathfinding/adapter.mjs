// PathFinding.js, with each finder's default heuristic. With the argument "bidirectional" it uses BiAStarFinder.
import { load, serve } from "../node/solver.mjs";

const { library, version } = load("pathfinding");
const PF = /** @type {typeof import("pathfinding")} */ (library);
const isBidirectional = process.argv[2] === "bidirectional";

const MOVEMENTS = {
  always: PF.DiagonalMovement.Always,
  never: PF.DiagonalMovement.Never,
  at_least_one_walkable: PF.DiagonalMovement.IfAtMostOneObstacle,
  only_if_no_obstacles: PF.DiagonalMovement.OnlyWhenNoObstacles,
};

await serve(isBidirectional ? "pathfinding-bi" : "pathfinding", version, (level) => {
  if (level.weights) return "PathFinding.js has no weights";
  const grid = new PF.Grid(level.rows.map((row) => Array.from(row, (mark) => Number(mark === "#"))));
  const options = { diagonalMovement: MOVEMENTS[level.diagonal_mode] };
  const finder = isBidirectional ? new PF.BiAStarFinder(options) : new PF.AStarFinder(options);
  // A search leaves its marks on the grid, so each one gets a copy.
  return (from, to) => finder.findPath(...from, ...to, grid.clone());
});
