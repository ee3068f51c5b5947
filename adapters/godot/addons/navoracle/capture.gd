extends RefCounted
## The navigation of a running scene, as the steps of a case. Reading it changes nothing in the scene.

const Json: GDScript = preload("capture_json.gd")
const Maps: GDScript = preload("read_maps.gd")
const Grids: GDScript = preload("read_grids.gd")

## The maps, then the grids. Each has "name" and "steps"; a map also "rid", "dim", "server" and "masks", and
## a grid "grid" and "node".
var parts: Array[Dictionary] = []
## What could not be read.
var gaps: PackedStringArray = []
## What the baked 2D regions were baked from.
var sources: Array = []


func _init(scene: Node) -> void:
	var maps: Maps = Maps.new(scene)
	for map: Dictionary in Maps.find(scene):
		map["name"] = "main" if parts.is_empty() else "map%d" % (parts.size() + 1)
		map["steps"] = maps.steps(map)
		map["masks"] = Maps.agent_masks(scene, map)
		parts.append(map)
	maps.finish()
	var grids: Grids = Grids.new(scene)
	for grid: Dictionary in grids.found:
		grid["steps"] = grids.steps(grid)
		parts.append(grid)
	gaps = maps.gaps + grids.gaps
	sources = maps.sources


## Empty if there is none.
func part_named(name: String) -> Dictionary:
	for part: Dictionary in parts:
		if part["name"] == name:
			return part
	return {}


## The live scene's own path for a route: {"part", "from", "to", "layers"}, with points as arrays.
func path_of(route: Dictionary) -> Array:
	var part: Dictionary = part_named(route["part"])
	var from: Array = route["from"]
	var to: Array = route["to"]
	if part.has("grid"):
		var grid: AStarGrid2D = part["grid"]
		return Json.points(grid.get_id_path(Vector2i(from[0], from[1]), Vector2i(to[0], to[1])))
	if part.get("dim", 0) != from.size():
		return []
	var layers: int = route.get("layers", 1)
	if from.size() == 2:
		return Json.points(NavigationServer2D.map_get_path(part["rid"], Vector2(from[0], from[1]), Vector2(to[0], to[1]), true, layers))
	var start: Vector3 = Vector3(from[0], from[1], from[2])
	return Json.points(NavigationServer3D.map_get_path(part["rid"], start, Vector3(to[0], to[1], to[2]), true, layers))


## The text of a case that holds the level and one route, whose step follows the steps of its part.
func case_text(scene: Node, part_name: String, route_step: Dictionary) -> String:
	var steps: Array = []
	for part: Dictionary in parts:
		steps.append_array(part["steps"])
		if part["name"] == part_name:
			steps.append(route_step)
	var path: String = scene.scene_file_path if scene.scene_file_path != "" else str(scene.name)
	var about: Dictionary = {"scene": path, "engine": Engine.get_version_info()["string"], "sources": sources}
	var members: Dictionary = {"format": 1, "id": path.trim_prefix("res://"), "title": path, "capture": about}
	if not gaps.is_empty():
		members["gaps"] = gaps
	return Json.case_text(members, steps)
