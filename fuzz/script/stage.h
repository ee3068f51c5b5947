/* A plain script in the making: the objects that it has declared, and the filling of recipes. */
#ifndef NAV_FUZZ_SCRIPT_STAGE_H
#define NAV_FUZZ_SCRIPT_STAGE_H

#include "oracle/base/json.h"
#include "oracle/base/names.h"

/* A map, a region or a link. */
typedef struct {
    char *variable;
    size_t map; /* the number of its map; a map's own */
    int dim;    /* this and the rest only in a map */
    bool is_async, is_freed;
    double cell_size, cell_height;
} nav_actor;

/* All zero, but for the version, is empty. */
typedef struct {
    const char *version; /* of the engine */
    nav_text body;
    nav_names names; /* "region/NAME", numbered like the actors */
    NAV_ARRAY(nav_actor) actors;
    /* The step at hand. */
    const cJSON *step;
    nav_names used; /* its arguments that a gap has named */
    char suffix[24];
    size_t map; /* NAV_NONE if it has none */
} nav_stage;

/* Makes `step` the one at hand, and declares what it mentions first. False if it moves an object to another
 * map. `number` tells its variables from those of other steps; 0 gives them no suffix. */
bool nav_stage_enter(nav_stage *stage, const cJSON *step, size_t number);
/* Whether gaps have named every argument of the step at hand. */
bool nav_stage_is_spent(const nav_stage *stage);
int nav_stage_dim(const nav_stage *stage);
/* The region or link with this name, or NULL. */
const nav_actor *nav_stage_owner(const nav_stage *stage, const char *name);
/* Appends one line of a recipe, up to its line end, with its gaps filled. False if it is to be left out. */
bool nav_stage_fill(nav_stage *stage, const char *line, nav_text *text);
/* Adds the lines of a recipe to the body. */
void nav_stage_add(nav_stage *stage, const char *lines);
void nav_stage_free(nav_stage *stage);

#endif
