/* Text decoding, strict JSON and the case format. A case that loads must survive being saved. */
#include "fuzz/harnesses/support/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    nav_text text = {0};
    if (harness_decode(data, size, &text)) {
        nav_error error = {0};
        nav_case *test = nav_case_parse(harness_source(&text), &error);
        if (test) {
            harness_check_round_trip(test);
            nav_case_free(test);
        } else {
            harness_check_refusal(&error);
        }
    }
    nav_text_free(&text);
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
