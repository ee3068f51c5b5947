extends Node

var floors: Dictionary = {}


func add_floor(key: String, size: Vector2i) -> Storey:
	floors[key] = Storey.new(size)
	return floors[key]
