extends Node


func _ready() -> void:
	print(JSON.stringify({"event": "loaded"}))
	await get_tree().create_timer(1.5).timeout
	Paths.add_floor("ground", Vector2i(20, 12)).astar.fill_solid_region(Rect2i(0, -6, 1, 10))
	Paths.add_floor("loft", Vector2i(8, 8)).astar.fill_weight_scale_region(Rect2i(-1, -1, 3, 3), 2.5)
