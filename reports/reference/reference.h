/* The reference, generated from the tables of operations, rules, tags, profiles and known deviations. Each
 * function appends a whole file; tools/generate writes the committed copies. */
#ifndef NAV_REPORTS_REFERENCE_H
#define NAV_REPORTS_REFERENCE_H

#include "oracle/base/error.h"

/* Markdown: the members of a case, then each subject's operations, rules and tags, then the profiles. */
void nav_reference_write_tables(nav_text *text);
/* Markdown: the known deviations of each built-in adapter. False if one of their files is broken. */
bool nav_reference_write_faults(nav_text *text, nav_error *error);
/* The JSON Schema of a case, draft 2020-12. */
void nav_reference_write_schema(nav_text *text);

#endif
