<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="navoracle" tests="4" failures="0" errors="0" time="0">
  <testsuite name="godot 4.6.3.stable under godot-4.6" tests="4" failures="0" errors="0" skipped="1" time="0">
    <testcase classname="navoracle.grid" name="grid/jumping-partial-end" time="0"><system-out>KNOWN grid/jumping-partial-end  With jumping, a partial path still ends on the nearest cell
  step 3, grid.id_path
    grid.partial-not-nearest (must): A partial path ends on a reachable cell that is nearest to the goal by the estimate.
    found: the path ends on (0, 0), 4 from the goal, but (2, 0) can be reached and is 2 from it
    at: (0, 0)
    distance: 4
    best_distance: 2
    better_path: (0, 0) (1, 0) (2, 0)
    tags: jumping, partial
    known deviation: grid-jumping-partial-stops-short

      ! + + # G
      G goal  + better path  ! at fault  # solid  (x 0 to 4, y 0 to 0)

  step 3, grid.id_path
    case.expect (must): An answer has the values that its case pins.
    found: &quot;ends_at&quot; is [0,0], and should be [2,0]
    tags: jumping, partial
    known deviation: grid-jumping-partial-stops-short

      S . . # G
      S start  G goal  # solid  (x 0 to 4, y 0 to 0)

  rerun: navoracle run --only grid/jumping-partial-end --impl godot
</system-out></testcase>
    <testcase classname="navoracle.grid" name="grid/mark-before-update" time="0"></testcase>
    <testcase classname="navoracle.mesh" name="mesh/islands-end-short-3d" time="0"></testcase>
    <testcase classname="navoracle.raster" name="raster/agent-plans-where-it-stands" time="0"><skipped message="the adapter does not list raster.region"/></testcase>
    <system-out>49 known deviations are unverified, as the witness did not run: bake-pinch-fails, bake-pinch-overlaps, bake-pinch-not-convex and 46 more.
</system-out>
  </testsuite>
</testsuites>
