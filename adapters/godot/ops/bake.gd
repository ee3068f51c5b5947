## Bakes from source geometry, in 2D and 3D, into the regions of map.gd.
extends "res://module.gd"

const Maps := preload("res://ops/map.gd")

## Fixed frames would otherwise outrun a baking thread by the thousand.
const NAP_USEC := 200
## Arguments that are properties of the same name.
const POLYGON_SETTINGS: Array[String] = ["agent_radius", "border_size", "cell_size"]
const MESH_SETTINGS: Array[String] = [
	"agent_radius", "agent_height", "agent_max_climb", "agent_max_slope", "cell_size", "cell_height",
	"edge_max_error",
]
## A block's corners are numbered by bits: 1 for the far side in x, 2 for the top, 4 for the far side in z. Each
## face is wound clockwise as seen from outside.
const BLOCK_FACES: Array[Array] = [[2, 3, 7, 6], [0, 4, 5, 1], [0, 1, 3, 2], [4, 6, 7, 5], [0, 2, 6, 4], [1, 5, 7, 3]]

var _last_bakes: Dictionary = {}  # region name: step


static func ops() -> PackedStringArray:
	return ["region.bake", "region.bake_3d"]


## Sets what the step has. False if it asks for a partition that this engine lacks.
static func configure(polygon: NavigationPolygon, step: Dictionary) -> bool:
	for key: String in POLYGON_SETTINGS:
		if step.has(key):
			polygon.set(key, step[key])
	if step.has("baking_rect"):
		var numbers: Array = step["baking_rect"]
		polygon.baking_rect = Rect2(numbers[0], numbers[1], numbers[2], numbers[3])
	if step.has("outlines"):
		polygon.clear_outlines()
		for outline: Array in step["outlines"]:
			polygon.add_outline(wound_one_way(outline))
	if step.has("partition") and polygon.has_method("set_sample_partition_type"):
		polygon.call("set_sample_partition_type", int(step["partition"] == "triangles"))
		return true
	return step.get("partition") != "triangles"


## A case's outlines are solid in either winding, while to the engine opposite windings cancel.
static func wound_one_way(outline: Array) -> PackedVector2Array:
	var twice_area: float = 0.0
	for index: int in outline.size():
		var from: Array = outline[index - 1]
		var to: Array = outline[index]
		twice_area += (from[0] - to[0]) * (from[1] + to[1] - 2.0 * outline[0][1])
	var points: PackedVector2Array = points2(outline)
	if twice_area < 0.0:
		points.reverse()
	return points


## `mesh` is a NavigationPolygon or a NavigationMesh.
static func describe(mesh: Resource) -> Dictionary:
	var polygons: Array[PackedInt32Array] = []
	for index: int in mesh.get_polygon_count():
		polygons.append(mesh.get_polygon(index))
	return {"vertices": mesh.get_vertices(), "polygons": polygons}


## Runs frames while `is_busy` says so.
func wait_while(is_busy: Callable) -> void:
	while is_busy.call():
		OS.delay_usec(NAP_USEC)
		await host.frame()


func region_bake(step: Dictionary) -> Dictionary:
	var whole: Dictionary = {} if step.has("outlines") else _last_bakes.get(step["region"], {})
	whole.merge(step, true)
	_last_bakes[step["region"]] = whole

	var polygon := NavigationPolygon.new()
	if not configure(polygon, whole):
		return unsupported("a bake gives triangles since Godot 4.4")
	var source := NavigationMeshSourceGeometryData2D.new()
	for outline: Array in whole.get("obstructions", []):
		source.add_obstruction_outline(wound_one_way(outline))
	for outline: Array in whole.get("carves", []):
		source.add_projected_obstruction(points2(outline), true)

	if step.get("threaded", false):
		await host.settle()
		NavigationServer2D.bake_from_source_geometry_data_async(polygon, source)
		await wait_while(NavigationServer2D.is_baking_navigation_polygon.bind(polygon))
	else:
		NavigationServer2D.bake_from_source_geometry_data(polygon, source)
	var region: Maps.RegionEntry = _maps().region_of(step)
	if not whole.has("cell_size"):
		polygon.cell_size = region.map.cell_size
	_maps().set_mesh(region, polygon)
	return describe(polygon)


func region_bake_3d(step: Dictionary) -> Dictionary:
	var region: Maps.RegionEntry = _maps().region_of(step)
	if not step.get("resource", true):
		var node := NavigationRegion3D.new()
		host.root.add_child(node)
		node.bake_navigation_mesh(false)
		node.free()
		return {}

	var mesh := NavigationMesh.new()
	for key: String in MESH_SETTINGS:
		if step.has(key):
			mesh.set(key, step[key])
	var source := NavigationMeshSourceGeometryData3D.new()
	for block: Dictionary in step["blocks"]:
		source.add_faces(_faces_of(block), Transform3D.IDENTITY)
	NavigationServer3D.bake_from_source_geometry_data(mesh, source)
	_maps().set_mesh(region, mesh)
	return describe(mesh)


func _maps() -> Maps:
	return host.module("map")


static func _faces_of(block: Dictionary) -> PackedVector3Array:
	var low: Vector3 = vec3(block["min"])
	var high: Vector3 = vec3(block["max"])
	var centre := Vector3(low.x + high.x, 0.0, low.z + high.z) / 2.0
	var turn: float = block.get("turn", 0.0)
	var basis := Basis(Vector3.UP, deg_to_rad(turn))
	if fmod(turn, 90.0) == 0.0:
		basis = Basis(basis.x.round(), basis.y.round(), basis.z.round())
	var corners := PackedVector3Array()
	for bits: int in 8:
		var corner := Vector3(high.x if bits & 1 else low.x, high.y if bits & 2 else low.y, high.z if bits & 4 else low.z)
		if bits & 3 == 3:
			corner.y += block.get("rise", 0.0)
		corners.append(corner if turn == 0.0 else centre + basis * (corner - centre))
	var faces := PackedVector3Array()
	for face: Array in BLOCK_FACES:
		for index: int in [0, 1, 2, 0, 2, 3]:
			faces.append(corners[face[index]])
	return faces
