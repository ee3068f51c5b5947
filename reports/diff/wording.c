#include "reports/diff/wording.h"

#include "reports/finding.h"

nav_verdict nav_diff_verdict(const nav_diff *diff)
{
    static const nav_verdict by_exit_code[] = {
        {"PASS", NAV_TONE_GOOD}, {"FAIL", NAV_TONE_BAD}, {"INCOMPLETE", NAV_TONE_WARY}};
    return by_exit_code[nav_diff_exit_code(diff)];
}

void nav_diff_describe(const nav_diff *diff, nav_text *text)
{
    const nav_hello *before = &diff->before.setup.hello, *after = &diff->after.setup.hello;
    nav_text_printf(text, "%s from %.200s %.200s to %.200s %.200s",
                    diff->regression_count ? nav_counted(diff->regression_count, "regression").text
                                           : "No regression",
                    before->name, before->version, after->name, after->version);
    if (diff->accepted_count > 0)
        nav_text_printf(text, ", besides %s accepted", nav_counted(diff->accepted_count, "").text);
    nav_text_add_char(text, '.');
}

void nav_diff_describe_counts(const nav_diff *diff, nav_text *text)
{
    for (nav_change_kind kind = NAV_CHANGE_INVALID; kind < NAV_CHANGE_KIND_COUNT; kind++) {
        if (diff->counts[kind] > 0)
            nav_text_printf(text, "%s %s, ", nav_counted(diff->counts[kind], "").text,
                            nav_change_caption(kind));
    }
    nav_text_printf(text, "%s unchanged", nav_counted(diff->same_count, "route").text);
}

static void add_count(nav_strings *sentences, size_t count, const char *noun, const char *why)
{
    if (count > 0)
        NAV_PUSH(*sentences, nav_format("Not compared: %s %s.", nav_counted(count, noun).text, why));
}

void nav_diff_caveats(const nav_diff *diff, nav_strings *sentences)
{
    enum { MOST_UNUSED = 10 };
    if (diff->before.incomplete)
        NAV_PUSH(*sentences, nav_format("OLD is incomplete: %s.", diff->before.incomplete));
    if (diff->after.incomplete)
        NAV_PUSH(*sentences, nav_format("NEW is incomplete: %s.", diff->after.incomplete));
    nav_profile_caveat(diff->before.setup.profile, sentences);
    nav_profile_caveat(diff->after.setup.profile, sentences);
    add_count(sentences, diff->added_case_count, "case", "that only NEW ran");
    add_count(sentences, diff->other_profile_count, "case", "of OLD that NEW's profile leaves out");
    add_count(sentences, diff->open_count, "route", "asked while the map was still being built");
    const nav_strings *unused = &diff->unused_acceptances;
    for (size_t i = 0; i < NAV_MIN(unused->count, MOST_UNUSED); i++)
        NAV_PUSH(*sentences, nav_format("In the accept file, %s matches no regression.", unused->items[i]));
    if (unused->count > MOST_UNUSED)
        NAV_PUSH(*sentences, nav_format("So do %zu more; see diff.json.", unused->count - MOST_UNUSED));
}

const char *nav_change_caption(nav_change_kind kind)
{
    static const char *const captions[NAV_CHANGE_KIND_COUNT] = {
        [NAV_CHANGE_INVALID] = "now invalid", [NAV_CHANGE_LOST] = "no longer arrives",
        [NAV_CHANGE_MISSING] = "missing",     [NAV_CHANGE_LONGER] = "longer",
        [NAV_CHANGE_FIXED] = "fixed",         [NAV_CHANGE_AS_GOOD] = "changed but as good",
    };
    return captions[kind];
}

nav_tone nav_change_tone(const nav_change *change)
{
    if (change->is_regression)
        return change->accepted ? NAV_TONE_NOTE : NAV_TONE_BAD;
    if (change->kind == NAV_CHANGE_FIXED)
        return NAV_TONE_GOOD;
    return change->kind == NAV_CHANGE_AS_GOOD ? NAV_TONE_FAINT : NAV_TONE_WARY;
}

void nav_change_describe_place(const nav_change *change, nav_text *text)
{
    if (change->step != NAV_NONE)
        nav_step_describe(change->step, change->op, change->label, text);
    else if (change->route_count > 0)
        nav_text_printf(text, "the case, with %s", nav_counted(change->route_count, "route").text);
    else
        nav_text_add(text, "the case");
}
