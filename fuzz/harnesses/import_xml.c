/* The importer of raster scenes. */
#include "fuzz/harnesses/support/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_import(".xml", data, size);
    return 0;
}
