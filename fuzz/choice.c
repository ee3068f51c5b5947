/* Which generators take part in a campaign. */
#include "fuzz/campaign.h"

static bool matches(const nav_generator *generator, const char *pattern)
{
    return nav_equal_any_case(pattern, generator->subject) || nav_equal_any_case(pattern, generator->name) ||
           nav_pattern_matches(pattern, generator->name);
}

static bool check_pattern(const char *pattern, nav_error *error)
{
    nav_suggestion suggestion = {.wrong = pattern};
    for (const nav_generator *const *generator = nav_generators; *generator; generator++) {
        if (matches(*generator, pattern))
            return true;
        nav_suggestion_offer(&suggestion, (*generator)->subject);
        nav_suggestion_offer(&suggestion, (*generator)->name);
    }
    if (suggestion.best)
        return nav_fail(error, NAV_ERROR_INPUT,
                        "no subject or generator is named \"%s\"; did you mean \"%s\"?", pattern,
                        suggestion.best);
    return nav_fail(error, NAV_ERROR_INPUT, "no subject or generator is named \"%s\"; --list names them",
                    pattern);
}

bool nav_generators_choose(nav_generator_choice *choice, const nav_setup *setup, const nav_strings *patterns,
                           nav_error *error)
{
    for (size_t i = 0; i < patterns->count; i++)
        if (!check_pattern(patterns->items[i], error))
            return false;
    for (const nav_generator *const *generator = nav_generators; *generator; generator++) {
        bool is_wanted = patterns->count == 0;
        for (size_t i = 0; i < patterns->count; i++)
            is_wanted |= matches(*generator, patterns->items[i]);
        if (is_wanted && nav_generator_fits(*generator, &setup->hello, setup->profile))
            NAV_PUSH(*choice, *generator);
    }
    return choice->count > 0 ||
           nav_fail(
               error, NAV_ERROR_ADAPTER,
               "no generator can write cases with the operations that %s lists under the profile %s; --list "
               "shows what each needs",
               setup->hello.name, setup->profile->name);
}

const nav_generator *nav_generators_pick(const nav_generator_choice *choice, uint64_t seed, uint64_t number)
{
    size_t total = 0;
    for (size_t i = 0; i < choice->count; i++)
        total += choice->items[i]->weight;
    nav_random random = nav_random_seed(seed, ~number); /* the generator draws from the stream `number` */
    size_t lot = nav_random_below(&random, total);
    size_t at = 0;
    while (lot >= choice->items[at]->weight)
        lot -= choice->items[at++]->weight;
    return choice->items[at];
}
