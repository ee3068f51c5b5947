extends Node2D
## Walks to wherever the left mouse button is clicked.

const SPEED: float = 120.0

@onready var _agent: NavigationAgent2D = $Agent


func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_agent.target_position = get_global_mouse_position()


func _physics_process(delta: float) -> void:
	if not _agent.is_navigation_finished():
		global_position = global_position.move_toward(_agent.get_next_path_position(), SPEED * delta)


func _draw() -> void:
	draw_circle(Vector2.ZERO, 6.0, Color.ORANGE)
