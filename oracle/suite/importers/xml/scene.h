/* What the nodes of a raster scene file mean. */
#ifndef NAV_SUITE_IMPORTERS_XML_SCENE_H
#define NAV_SUITE_IMPORTERS_XML_SCENE_H

#include "oracle/raster/scene.h"
#include "oracle/suite/importers/xml/nodes.h"

/* Fills an empty scene, which is not started. Positions become those in the scene, and names unique. */
bool nav_xml_make_scene(const nav_xml_nodes *nodes, nav_raster_scene *scene, nav_error *error);

#endif
