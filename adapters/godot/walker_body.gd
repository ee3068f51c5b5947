extends CharacterBody2D
## A waypoint walker as games write it, which keeps a log of its frames.

var grid: AStarGrid2D
## A Vector2, or null.
var target: Variant = null
var speed: float = 90.0
var arrival_radius: float = 4.0
var body_radius: float = 0.0
var repath_interval: float = 0.5
var drop_one: bool = false
var skip_first: bool = false

var trail := PackedVector2Array()
var plans: Array[Dictionary] = []

var _route := PackedVector2Array()
var _next: int = 0
var _countdown: float = 0.0
var _frames: int = 0
var _collider := CollisionShape2D.new()


func _init() -> void:
	add_child(_collider)


func _physics_process(delta: float) -> void:
	if trail.size() >= _frames:
		return
	if target != null:
		_countdown -= delta
		if _countdown <= 0.0:
			_plan()
	while _next < _route.size() and position.distance_to(_route[_next]) <= arrival_radius:
		_next += 1
		if drop_one:
			break
	velocity = position.direction_to(_route[_next]) * speed if _next < _route.size() else Vector2.ZERO
	move_and_slide()
	trail.append(position)


func follow(waypoints: PackedVector2Array) -> void:
	_route = waypoints
	_next = 0
	_countdown = 0.0
	target = null


## Begins a new log, and walks for this many physics frames.
func start(frames: int) -> void:
	var circle: CircleShape2D = null
	if body_radius > 0.0:
		circle = CircleShape2D.new()
		circle.radius = body_radius
	_collider.shape = circle
	trail = PackedVector2Array()
	plans = []
	_frames = frames


## Each cell is centred on its position.
func cell_at(point: Vector2) -> Vector2i:
	return Vector2i(((point - grid.offset) / grid.cell_size + Vector2(0.5, 0.5)).floor())


func _plan() -> void:
	var from: Vector2i = cell_at(position)
	var to: Vector2i = cell_at(target)
	var is_inside: bool = grid.is_in_boundsv(from) and grid.is_in_boundsv(to)
	_route = grid.get_point_path(from, to) if is_inside else PackedVector2Array()
	_next = 1 if skip_first and _route.size() > 1 else 0
	_countdown = repath_interval
	plans.append({"frame": trail.size(), "path": _route})
