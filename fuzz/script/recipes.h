/* The engine calls that each operation stands for, as lines of GDScript with gaps:
 *
 *   {key} {key:type}   the argument, as in literal.h. A line is left out if the step lacks one of its
 * arguments, {key:type=text}    unless a default is given
 *   {!key}             nothing, but the line is for a step without the argument
 *   {?key}             nothing, but the line needs the argument
 *   {+4.4}             nothing, but the line needs this version of the engine
 *   {+2D} {+3D}        nothing, but the line needs this dimension
 *   {D} {server}       2 or 3, and the navigation server
 *   {map} {region} {link}   the variable of the step's object, declared on first use
 *   {async!} {cell_size!} {cell_height!}   what the map was last given
 *   {#}                a suffix that keeps the step's own variables apart from those of others
 *
 * A step with an argument that no gap names has no recipe, so a new argument is never dropped in silence. */
#ifndef NAV_FUZZ_SCRIPT_RECIPES_H
#define NAV_FUZZ_SCRIPT_RECIPES_H

typedef struct {
    const char *key;
    const char *type; /* as in literal.h, or "owner" for the name of a region or link */
    const char *expression;
} nav_reading;

typedef struct {
    const char *op;
    const char *calls;       /* may be NULL */
    nav_reading readings[3]; /* the answer; ended by {0} */
    const char *needs;       /* an argument without which the step means something else, or NULL */
} nav_recipe;

/* NULL if there is none. */
const nav_recipe *nav_recipe_find(const char *op);

/* What makes an object on its first mention. */
extern const char nav_recipe_new_map[], nav_recipe_new_region[], nav_recipe_new_link[];

#endif
