/* Text decoding, strict JSON and the case format. A case that loads must survive being saved. */
#include "fuzz/harnesses/support/harness.h"

static bool read_case(nav_source source, nav_error *error)
{
    nav_case *test = nav_case_parse(source, error);
    if (!test)
        return false;
    harness_check_round_trip(test);
    nav_case_free(test);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_read(data, size, read_case);
    return 0;
}

/* Half of the mutations are for the parser, and half for the checks behind it. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    nav_random random = nav_random_seed(seed, 0);
    if (nav_random_chance(&random, 0.5))
        return LLVMFuzzerMutate(data, size, max_size);
    cJSON *root = harness_case_to_mutate(data, size, harness_reference(nav_profile_default()), &random);
    harness_mutate_json(root, &random);
    return harness_emit(root, data, size, max_size);
}
