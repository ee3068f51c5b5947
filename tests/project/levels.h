/* Small levels for the tests of explain and audit. Steps are written as for test_json, each with its comma.
 */
#ifndef TESTS_PROJECT_LEVELS_H
#define TESTS_PROJECT_LEVELS_H

#include <cjson/cJSON.h>

/* A rectangular region. `more` holds further members, each after a comma. */
const char *room(const char *name, double left, double top, double right, double bottom, const char *more);
/* The region "Corridor": a row of squares, each 10 wide. */
const char *corridor_of(int squares);
/* The grid "Board", without diagonals. */
const char *board(const char *rows, int width, int height);
/* Writes a case of these steps and a frame. */
void write_level(const char *path, const char *steps);
/* A line "SCENE KIND NODES" for each trouble in an audit.json, with "note " before the kind of a note. */
const char *troubles_in(const char *path);

#endif
