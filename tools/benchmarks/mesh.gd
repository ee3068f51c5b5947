extends SceneTree
## Prints the microseconds that query_path takes for each query of the 2D case whose path follows "--".


func _initialize() -> void:
	var test: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	var map: RID = root.world_2d.navigation_map
	var region: RID = NavigationServer2D.region_create()
	var queries: Array[NavigationPathQueryParameters2D] = []
	NavigationServer2D.map_set_use_async_iterations(map, false)
	NavigationServer2D.map_set_use_edge_connections(map, false)
	NavigationServer2D.region_set_use_async_iterations(region, false)
	NavigationServer2D.region_set_map(region, map)
	for step: Dictionary in test["steps"]:
		if step.has("cell_size"):
			NavigationServer2D.map_set_cell_size(map, step["cell_size"])
		elif step.has("polygons"):
			NavigationServer2D.region_set_navigation_polygon(region, _ground(step))
		elif step.has("from"):
			queries.append(_query(map, step))
	var result := NavigationPathQueryResult2D.new()
	while result.path.is_empty():
		await process_frame
		NavigationServer2D.query_path(queries[0], result)
	var start: int = Time.get_ticks_usec()
	for query: NavigationPathQueryParameters2D in queries:
		NavigationServer2D.query_path(query, result)
	print("%.1f" % (float(Time.get_ticks_usec() - start) / queries.size()))
	NavigationServer2D.free_rid(region)
	quit()


func _point(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


func _ground(step: Dictionary) -> NavigationPolygon:
	var ground := NavigationPolygon.new()
	ground.vertices = PackedVector2Array(step["vertices"].map(_point))
	for polygon: Array in step["polygons"]:
		ground.add_polygon(PackedInt32Array(polygon))
	return ground


func _query(map: RID, step: Dictionary) -> NavigationPathQueryParameters2D:
	var query := NavigationPathQueryParameters2D.new()
	query.map = map
	query.start_position = _point(step["from"])
	query.target_position = _point(step["to"])
	query.path_search_max_polygons = 0
	query.metadata_flags = NavigationPathQueryParameters2D.PATH_METADATA_INCLUDE_NONE
	return query
