extends Control


func start() -> void:
	get_tree().change_scene_to_file("res://warehouse.tscn")
