/* Copies of the test games, in the test's own folder. */
#ifndef TESTS_ENGINE_GAMES_H
#define TESTS_ENGINE_GAMES_H

/* The example game, as "game". It lacks its one large level, unless the tests are long. */
void copy_example(void);
/* A project "game" with a scene NAME.tscn: a square region "Floor", 100 wide, with this script unless it is
 * NULL. The script's first line is written for it. */
void add_scene(const char *name, const char *script);

#endif
