extends NavigationRegion3D
## Bakes when the level starts, so that a moved wall counts at once.


func _ready() -> void:
	bake_navigation_mesh()
