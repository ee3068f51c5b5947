/* The stated limits on input. Each lies above real use; input past one is refused before it is worked on. */
#ifndef NAV_BASE_LIMITS_H
#define NAV_BASE_LIMITS_H

#include <stddef.h>

#define NAV_MIB ((size_t)1 << 20)

#define NAV_MAX_FILE_BYTES (256 * NAV_MIB)   /* any file that is read whole */
#define NAV_MAX_LINE_BYTES (512 * NAV_MIB)   /* one line of a transcript */
#define NAV_MAX_ANSWER_BYTES (64 * NAV_MIB)  /* one line from an adapter */
#define NAV_MAX_RECORD_BYTES (256 * NAV_MIB) /* all answers to one case */
#define NAV_MAX_LOG_BYTES (64 * NAV_MIB)     /* log written while one answer is awaited */
#define NAV_MAX_JSON_VALUES 12000000         /* in one case or one answer; each costs 80 bytes */
#define NAV_MAX_NESTING 64                   /* arrays and objects inside each other */
#define NAV_MAX_STEPS 1000000                /* in one case */
#define NAV_MAX_FRAMES 1000000               /* in one case */
#define NAV_MAX_CELLS ((size_t)1 << 25)      /* in one grid; twice 4,096 x 4,096 */
#define NAV_MAX_POLYGONS 2000000             /* in one region */
#define NAV_MAX_NAME_BYTES 1024              /* a case id, or the name of an object */
#define NAV_MAX_COORDINATE 1e9               /* size of any number in a point */

#endif
