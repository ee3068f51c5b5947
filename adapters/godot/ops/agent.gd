## Agent and obstacle nodes on the maps of map.gd.
extends "res://module.gd"

const Maps := preload("res://ops/map.gd")
const Query := preload("res://ops/query.gd")

const FRAMES_PER_SECOND := 60.0
const DEFAULT_WALK_FRAMES := 600
## Arguments, and the properties that they set.
const PROPERTIES: Dictionary = {
	"layers": "navigation_layers",
	"path_desired_distance": "path_desired_distance",
	"target_desired_distance": "target_desired_distance",
	"path_max_distance": "path_max_distance",
	"avoidance": "avoidance_enabled",
	"radius": "radius",
	"max_speed": "max_speed",
}
const ALL_METADATA := 7


## An agent with its parent, or an obstacle, which is its own `body`. The rest is what an agent has signalled.
class Entry:
	var map: Maps.MapEntry
	var body: Node
	var node: Node
	var planned: bool = false
	var reached: int = 0
	var links: Array[RID] = []
	var safe_velocity: Variant = null

	func listen() -> void:
		node.path_changed.connect(func() -> void: planned = true)
		node.waypoint_reached.connect(func(_details: Dictionary) -> void: reached += 1)
		node.link_reached.connect(func(details: Dictionary) -> void: links.append(details.get("rid", RID())))
		node.velocity_computed.connect(func(velocity: Variant) -> void: safe_velocity = velocity)


var _agents: Dictionary = {}  # name: Entry
var _obstacles: Dictionary = {}  # name: Entry


static func ops() -> PackedStringArray:
	return [
		"agent.set", "agent.free", "agent.read", "agent.poll", "agent.walk", "agent.steer", "obstacle.set",
		"obstacle.free",
	]


func finish() -> void:
	for entry: Entry in _agents.values() + _obstacles.values():
		entry.body.free()


func agent_set(step: Dictionary) -> Dictionary:
	var agent: Entry = _agent_of(step)
	_apply(agent, step)
	if step.has("metadata"):
		agent.node.path_metadata_flags = ALL_METADATA if step["metadata"] else 0
	if step.has("target"):
		agent.node.target_position = agent.map.point(step["target"])
	return {}


func agent_free(step: Dictionary) -> Dictionary:
	_agent_of(step).body.free()
	_agents.erase(step["agent"])
	return {}


func agent_read(step: Dictionary) -> Dictionary:
	var agent: Entry = _agent_of(step)
	return {
		"position": agent.body.position,
		"path": agent.node.get_current_navigation_path(),
		"server_radius": agent.map.server.agent_get_radius(agent.node.get_rid()),
	}


func agent_poll(step: Dictionary) -> Dictionary:
	var agent: Entry = _agent_of(step)
	var answer: Dictionary = _first_poll(agent)
	answer["position"] = agent.body.position
	return _with_progress(answer, agent)


func agent_walk(step: Dictionary) -> Dictionary:
	var agent: Entry = _agent_of(step)
	await host.settle()
	var answer: Dictionary = _first_poll(agent)
	var next: Variant = answer["next"]
	var trajectory: Array = [agent.body.position]
	var frames: int = 0 if answer["path"].is_empty() else int(step.get("frames", DEFAULT_WALK_FRAMES))
	while trajectory.size() <= frames and not agent.node.is_navigation_finished():
		agent.body.position = agent.body.position.move_toward(next, step["speed"] / FRAMES_PER_SECOND)
		await host.frame()
		trajectory.append(agent.body.position)
		next = agent.node.get_next_path_position()
	answer.erase("next")
	answer["trajectory"] = trajectory
	return _with_progress(answer, agent)


func agent_steer(step: Dictionary) -> Dictionary:
	var agent: Entry = _agent_of(step)
	await host.settle()
	agent.safe_velocity = null
	agent.node.velocity = agent.map.point(step["velocity"])
	await host.frame()
	return {"safe_velocity": agent.safe_velocity}


func obstacle_set(step: Dictionary) -> Dictionary:
	_apply(_obstacle_of(step), step)
	return {}


func obstacle_free(step: Dictionary) -> Dictionary:
	_obstacle_of(step).body.free()
	_obstacles.erase(step["obstacle"])
	return {}


func _maps() -> Maps:
	return host.module("map")


func _agent_of(step: Dictionary) -> Entry:
	if not _agents.has(step["agent"]):
		var agent: Entry = _new_entry(step, "NavigationAgent")
		agent.body = ClassDB.instantiate("Node%dD" % agent.map.dim)
		agent.body.add_child(agent.node)
		agent.listen()
		host.root.add_child(agent.body)
		_agents[step["agent"]] = agent
	return _agents[step["agent"]]


func _obstacle_of(step: Dictionary) -> Entry:
	if not _obstacles.has(step["obstacle"]):
		var obstacle: Entry = _new_entry(step, "NavigationObstacle")
		obstacle.body = obstacle.node
		host.root.add_child(obstacle.body)
		_obstacles[step["obstacle"]] = obstacle
	return _obstacles[step["obstacle"]]


func _new_entry(step: Dictionary, kind: String) -> Entry:
	var entry := Entry.new()
	entry.map = _maps().map_of(step)
	entry.node = ClassDB.instantiate("%s%dD" % [kind, entry.map.dim])
	entry.node.set_navigation_map(entry.map.rid)
	return entry


func _first_poll(agent: Entry) -> Dictionary:
	agent.planned = false
	agent.reached = 0
	agent.links.clear()
	var answer: Dictionary = {"next": agent.node.get_next_path_position()}
	answer.merge({"planned": agent.planned, "path": agent.node.get_current_navigation_path()})
	if agent.planned and agent.node.path_metadata_flags != 0:
		answer.merge((host.module("query") as Query).metadata_of(agent.node.get_current_navigation_result(), agent.map))
	return answer


## Asking whether navigation has finished is a poll of its own, so the signals are counted first.
func _with_progress(answer: Dictionary, agent: Entry) -> Dictionary:
	answer["reached"] = agent.reached
	answer["links"] = agent.links.map(func(rid: RID) -> String: return str(_maps().name_of(rid, agent.map)))
	answer["finished"] = agent.node.is_navigation_finished()
	return answer


static func _apply(entry: Entry, step: Dictionary) -> void:
	for key: String in PROPERTIES:
		if step.has(key):
			entry.node.set(PROPERTIES[key], step[key])
	if step.has("position"):
		entry.body.position = entry.map.point(step["position"])
