/* Hand-made transcripts, and questions about the files that the commands write. */
#ifndef TESTS_REPORTS_RUNS_H
#define TESTS_REPORTS_RUNS_H

#include "tests/support/test.h"

/* Routes from (0, 0) to (4, 0) on this grid, none of them with a diagonal:
 *   . . # . .
 *   . . . . .
 *   . . . . .   */
#define ROUTE_BEST "[0,0],[1,0],[1,1],[2,1],[3,1],[3,0],[4,0]"             /* costs 6 */
#define ROUTE_TIED "[0,0],[0,1],[1,1],[2,1],[3,1],[4,1],[4,0]"             /* costs 6 */
#define ROUTE_LONG "[0,0],[0,1],[0,2],[1,2],[2,2],[3,2],[4,2],[4,1],[4,0]" /* costs 8 */
#define ROUTE_THROUGH_WALL "[0,0],[1,0],[2,0],[3,0],[4,0]"
#define NO_DIAGONALS ",'diagonal_mode':'never'"

/* Every argument is written as for test_json, and every result lasts until the test ends. */

/* A transcript's line for a case on that grid. `settings` are further members of grid.set, each with a comma
 * in front, and `members` those of the query. */
const char *run_line_with(const char *id, const char *settings, const char *members, const char *route);
/* With no diagonals, so that only the routes that cost 6 are right. */
const char *run_line(const char *id, const char *route);
/* With diagonals and an estimate that overshoots, so that a costly route only gets a warning. */
const char *run_line_lax(const char *id, const char *route);
/* Writes a transcript of the implementation "mine". `hello` holds further members, each with a comma in
 * front. */
void run_write_with(const char *path, const char *version, const char *hello, const char *lines);
void run_write(const char *path, const char *lines);
/* Writes a transcript whose version, ids, title, label, error, log and reason to skip are all hostile text.
 */
void run_write_hostile(const char *path, const char *route);

/* What `jq -c FILTER FILE` prints, without its line end. */
const char *run_query(const char *path, const char *filter);
#define assert_query(path, filter, expected) ck_assert_str_eq(run_query(path, filter), test_json(expected))
/* What an XPath expression gives in an XML file, which has to be well-formed. */
const char *run_xpath(const char *path, const char *expression);
size_t run_count(const char *text, const char *part);

#endif
