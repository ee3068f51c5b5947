/* Long pieces of work side by side, with their results in order. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "oracle/base/error.h"

/* Does `work` for each index on up to `jobs` threads, then `file` for each in order on this one. `load`,
 * which may be NULL, comes first and in order too. Stops once one gives false. `slot` is a zeroed block of
 * `slot_size` bytes for that index, which `release` empties. */
typedef struct {
    void *context;
    size_t count, jobs, slot_size;
    bool (*load)(void *context, size_t index, void *slot, nav_error *error);
    bool (*work)(void *context, size_t index, void *slot, nav_error *error);
    bool (*file)(void *context, size_t index, void *slot, nav_error *error);
    void (*release)(void *slot);
} cli_batch;

bool cli_batch_run(const cli_batch *batch, nav_error *error);

#endif
