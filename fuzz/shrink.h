/* Makes the steps of a case smaller for as long as they keep showing something. It draws no random numbers.
 */
#ifndef NAV_FUZZ_SHRINK_H
#define NAV_FUZZ_SHRINK_H

#include "oracle/base/json.h"

typedef enum { NAV_SHRINK_LOST, NAV_SHRINK_KEPT, NAV_SHRINK_STOP } nav_shrink_verdict;

/* Says whether an array of steps still shows it. The steps need not be valid. */
typedef nav_shrink_verdict (*nav_shrink_test)(void *context, const cJSON *steps);

/* Gives the last steps that the test kept, or a copy of `steps`. The caller frees them. */
cJSON *nav_shrink(const cJSON *steps, nav_shrink_test test, void *context);

#endif
