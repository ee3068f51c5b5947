extends SceneTree
## Runs one scene for `navoracle capture`. It exchanges files through the folder in $NAVORACLE_CAPTURE:
##   1. It reads request.json, runs the scene until it has settled, and writes level.json.
##   2. After a line on its standard input it reads routes.json, and writes the live paths to answers.json.
## After each it prints {"navoracle_capture": "level" or "answers"}; or "failed", with a "why".

const Json: GDScript = preload("capture_json.gd")
const NodeNames: GDScript = preload("node_names.gd")
const Capture: GDScript = preload("capture.gd")
const Maps: GDScript = preload("read_maps.gd")
const Grids: GDScript = preload("read_grids.gd")
const Routes: GDScript = preload("capture_routes.gd")

## Frames between two looks at the scene: one second of the game's time.
const LOOK_EVERY: int = 60
## The scene has settled once this many looks in a row found nothing changed.
const QUIET_LOOKS: int = 2
## A scene without navigation gets this many looks and milliseconds to make some, as a thread may be at work.
const EMPTY_LOOKS: int = 10
const EMPTY_MILLISECONDS: int = 500
const MOST_LOOKS: int = 30
const FRAME_MILLISECONDS: int = 16

var _folder: String = OS.get_environment("NAVORACLE_CAPTURE")
var _request: Dictionary = _read("request.json")
var _has_reported: bool = false


func _initialize() -> void:
	seed(int(_request["seed"]))
	var packed: PackedScene = load(_request["scene"]) as PackedScene
	var scene: Node = packed.instantiate() if packed != null else null
	if scene == null:
		_fail("the engine cannot load it as a scene")
		return
	root.add_child(scene)
	current_scene = scene
	await _run()


func _finalize() -> void:
	if not _has_reported:
		_fail("a script quit the game before the scene had settled")


func _run() -> void:
	var trouble: String = await _settle()
	if trouble == "" and _request["rebake"]:
		_rebake()
		trouble = await _settle()
	# Whatever was queued last is published, and nothing new is.
	paused = true
	await _frames(3)
	if trouble == "" and current_scene == null:
		trouble = "the scene removed itself"
	if trouble != "":
		_fail(trouble)
		return
	var capture: Capture = Capture.new(current_scene)
	_write("level", _describe(capture))
	if OS.read_string_from_stdin().strip_edges() == "routes":
		_write("answers", _read("routes.json").map(capture.answer_to))
	quit()


func _describe(capture: Capture) -> Dictionary:
	var parts: Array = []
	for part: Dictionary in capture.parts:
		parts.append({"name": part["name"], "step_count": part["steps"].size()})
	if current_scene.scene_file_path != _request["scene"]:
		capture.gaps.append("the game changed to %s, which was read instead" % current_scene.scene_file_path)
	var level: Dictionary = capture.header(_request["scene"])
	level["capture"].merge({"seed": int(_request["seed"]), "frames": int(_request["frames"]), "rebake": _request["rebake"]})
	level["steps"] = capture.steps()
	var routes: Array = []
	for route: Dictionary in _request["routes"]:
		routes.append(Routes.place(route, current_scene, capture).merged(route))
	return {"case": level, "parts": parts, "routes": routes}


## Returns why the scene did not settle, or "".
func _settle() -> String:
	if _request["frames"] > 0:
		await _frames(int(_request["frames"]), FRAME_MILLISECONDS)
		return ""
	var started: int = Time.get_ticks_msec()
	var before: Dictionary = {}
	var changing: PackedStringArray = []
	var quiet: int = 0
	var busy: int = 0
	await _frames(2)
	while busy < MOST_LOOKS and current_scene != null:
		var now: Dictionary = _look()
		quiet = quiet + 1 if now == before else 0
		if quiet == 0:
			changing = _differences(before, now)
			busy += 1
		var waited: int = Time.get_ticks_msec() - started
		if quiet >= QUIET_LOOKS and (not now.is_empty() or (quiet >= EMPTY_LOOKS and waited > EMPTY_MILLISECONDS)):
			return ""
		if quiet == 0 and busy > 1 and waited > _request["patience"] * 1000.0:
			break
		before = now
		await _frames(LOOK_EVERY, 1)
		await _bakes(started)
	if current_scene == null:
		return ""
	return "it never settles (still changing: %s). Use --frames N to capture it at a fixed frame" % ", ".join(changing.slice(0, 3))


## A fingerprint of each map, region node and grid, by name.
func _look() -> Dictionary:
	var prints: Dictionary = {}
	var names: NodeNames = NodeNames.new(current_scene)
	for node: Node in _region_nodes():
		var server: Object = NavigationServer2D if node is Node2D else NavigationServer3D
		var has_id: bool = server.has_method("region_get_iteration_id")
		prints[names.path_of(node)] = [
			server.call("region_get_iteration_id", node.call("get_rid")) if has_id else node.get("global_transform"),
			Time.get_ticks_usec() if node.call("is_baking") else 0,
		]
	for map: Dictionary in Maps.find(current_scene):
		prints["the %dD map (%d)" % [map["dim"], prints.size() + 1]] = map["server"].call("map_get_iteration_id", map["rid"])
	var grids: Grids = Grids.new(current_scene)
	for grid: Dictionary in grids.found:
		prints[grid["name"]] = grids.steps(grid).hash()
	return prints


static func _differences(before: Dictionary, now: Dictionary) -> PackedStringArray:
	var names: PackedStringArray = []
	for name: String in now.merged(before):
		if before.get(name) != now.get(name):
			names.append(name.get_slice(" (", 0))
	return names


func _region_nodes() -> Array[Node]:
	return root.find_children("*", "NavigationRegion2D", true, false) + root.find_children("*", "NavigationRegion3D", true, false)


## Regions whose polygons were laid out by hand have nothing to bake from, and stay as they are.
func _rebake() -> void:
	for node: Node in _region_nodes():
		if node is NavigationRegion2D:
			var polygon: NavigationPolygon = node.get("navigation_polygon")
			if polygon != null and polygon.get_outline_count() > 0:
				node.call("bake_navigation_polygon", false)
		elif node.get("navigation_mesh") != null:
			var data: NavigationMeshSourceGeometryData3D = NavigationMeshSourceGeometryData3D.new()
			NavigationServer3D.parse_source_geometry_data(node.get("navigation_mesh"), data, node)
			if data.has_data():
				node.call("bake_navigation_mesh", false)


## Frames take no time here, and would outrun the game's threads without a pause between them.
func _frames(count: int, pause_milliseconds: int = 0) -> void:
	for frame: int in count:
		OS.delay_msec(pause_milliseconds)
		await process_frame


## Waits for the bakes that are under way, so that a slow one does not pass for a restless one.
func _bakes(started: int) -> void:
	for node: Node in _region_nodes():
		while is_instance_valid(node) and node.call("is_baking"):
			if Time.get_ticks_msec() - started > _request["patience"] * 1000.0:
				return
			await _frames(1, FRAME_MILLISECONDS)


func _read(name: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(_folder.path_join(name)))


func _write(stage: String, content: Variant) -> void:
	var file: FileAccess = FileAccess.open(_folder.path_join(stage + ".json"), FileAccess.WRITE)
	file.store_string(Json.text(content))
	file.close()
	_report({"navoracle_capture": stage})


func _fail(why: String) -> void:
	_report({"navoracle_capture": "failed", "why": why})
	quit(1)


func _report(message: Dictionary) -> void:
	_has_reported = true
	Engine.print_to_stdout = true
	# The game may have left a line unfinished.
	print("\n" + Json.text(message))
