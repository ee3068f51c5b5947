/* The importer of meshes and their scenarios. */
#include "fuzz/harnesses/support/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_import(".mesh", data, size);
    return 0;
}
