extends SceneTree
## Prints the microseconds that get_id_path takes for each query of the case whose path follows "--". With a
## second argument, jumping is on.

const GridModule := preload("res://ops/grid.gd")
## A quick case is repeated for this long, and its fastest round counts.
const LEAST_MICROSECONDS := 1000000


func _init() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var test: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(arguments[0]))
	var module := GridModule.new()
	var ends: Array[Vector2i] = []
	for step: Dictionary in test["steps"]:
		var op: String = step["op"]
		if op == "grid.id_path":
			ends.append(GridModule.cell(step["from"]))
			ends.append(GridModule.cell(step["to"]))
		else:
			module.call(op.replace(".", "_"), step)
	var grid: AStarGrid2D = module.grid
	grid.jumping_enabled = arguments.size() > 1
	var fastest: float = INF
	var began: int = Time.get_ticks_usec()
	while Time.get_ticks_usec() - began < LEAST_MICROSECONDS:
		var start: int = Time.get_ticks_usec()
		for index: int in range(0, ends.size(), 2):
			grid.get_id_path(ends[index], ends[index + 1])
		fastest = minf(fastest, Time.get_ticks_usec() - start)
	print("%.2f" % (2.0 * fastest / ends.size()))
	quit()
