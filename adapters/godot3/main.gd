# The adapter for Godot 3.6:
#     godot3-server --no-window --fixed-fps 60 --path THIS_FOLDER -s main.gd
# A script cannot see this engine's errors, so they go to the log and no answer reports one.
extends SceneTree

const Operations := preload("res://operations.gd")

# The exit code when the adapter itself is at fault.
const BROKEN := 70


func _initialize() -> void:
	_serve()


func _serve() -> void:
	yield(self, "idle_frame")
	var version: String = "{major}.{minor}.{patch}.{status}".format(Engine.get_version_info())
	print(_encode({"navoracle": 1, "name": "godot3", "version": version, "ops": ["frame", "settle"] + Operations.NAMES}))
	var line: String = _read_line()
	while not line.empty():
		var operations := Operations.new()
		var steps: Array = parse_json(line)["steps"]
		for index in steps.size():
			var step: Dictionary = steps[index]
			var answer: Dictionary = {"step": index}
			if step["op"] in ["frame", "settle"]:
				for _turn in int(step.get("count", 1)):
					yield(self, "idle_frame")
			elif not operations.answer(step, answer):
				quit(BROKEN)
				return
			print(_encode(answer))
		operations.finish()
		yield(self, "idle_frame")
		line = _read_line()
	quit()


# The engine reads at most 1,023 bytes at a time. Empty at the end of the input.
static func _read_line() -> String:
	var chunks: Array = [OS.read_string_from_stdin()]
	while not chunks[-1].empty() and not chunks[-1].ends_with("\n"):
		chunks.append(OS.read_string_from_stdin())
	return PoolStringArray(chunks).join("").strip_edges()


# The engine's own printer turns vectors into strings, and rounds numbers.
static func _encode(value) -> String:
	var parts: Array = []
	match typeof(value):
		TYPE_REAL:
			return '"%s"' % value if is_nan(value) or is_inf(value) else "%.12f" % value
		TYPE_VECTOR2:
			return _encode([value.x, value.y])
		TYPE_VECTOR3:
			return _encode([value.x, value.y, value.z])
		TYPE_DICTIONARY:
			for key in value:
				parts.append(to_json(key) + ":" + _encode(value[key]))
			return "{" + PoolStringArray(parts).join(",") + "}"
		TYPE_ARRAY, TYPE_VECTOR2_ARRAY, TYPE_VECTOR3_ARRAY:
			for item in value:
				parts.append(_encode(item))
			return "[" + PoolStringArray(parts).join(",") + "]"
	return to_json(value)
