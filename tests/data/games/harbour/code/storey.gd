class_name Storey
extends RefCounted

var astar: AStarGrid2D = AStarGrid2D.new()


func _init(size: Vector2i) -> void:
	astar.region = Rect2i(-size / 2, size)
	astar.cell_shape = AStarGrid2D.CELL_SHAPE_ISOMETRIC_DOWN
	astar.cell_size = Vector2(64, 32)
	astar.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	astar.update()
