#include "fuzz/trial.h"

#include "fuzz/shrink.h"

/* The work of shrinking one finding, in runs of a case. A crash costs a restart, and a hang the time-out. */
enum { SHRINK_BUDGET = 3000, CRASH_COST = 30, TIMEOUT_COST = 300 };

void nav_trial_judge(nav_trial *trial, const nav_setup *setup)
{
    nav_judge_case(setup, trial->test, &trial->record, NULL, &trial->result);
    nav_findings *findings = &trial->result.findings;
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++) {
        nav_finding *finding = &findings->items[i];
        if (nav_twin_differs(finding) && !nav_twin_is_binding(setup, trial->test, &trial->record, finding->step))
            nav_finding_free(finding);
        else
            findings->items[kept++] = *finding;
    }
    findings->count = kept;
}

bool nav_trial_run(nav_trial *trial, nav_session *session, const nav_setup *setup, nav_error *error)
{
    if (!nav_session_run(session, trial->test, &trial->record, error))
        return false;
    nav_trial_judge(trial, setup);
    return true;
}

const nav_finding *nav_trial_find(const nav_trial *trial, const nav_kind *kind)
{
    for (size_t i = 0; i < trial->result.findings.count; i++) {
        const nav_finding *finding = &trial->result.findings.items[i];
        if (finding->known || finding->rule != kind->rule)
            continue;
        nav_kind found = nav_kind_of(finding, nav_morph_name(trial->morph));
        const bool is_same = nav_kind_compare(&found, kind) == 0;
        nav_kind_free(&found);
        if (is_same)
            return finding;
    }
    return NULL;
}

void nav_trial_free(nav_trial *trial)
{
    if (trial->test)
        nav_case_free(trial->test);
    nav_record_free(&trial->record);
    nav_result_free(&trial->result);
    *trial = (nav_trial){0};
}

/* A difference between twins shrinks through the steps that both are made from, which keeps them twins. */
static nav_morph morph_to_keep(const nav_lead *lead)
{
    return nav_twin_differs(nav_trial_find(lead->trial, lead->kind)) ? lead->trial->morph : NAV_MORPH_NONE;
}

static const cJSON *steps_to_shrink(const nav_lead *lead)
{
    return morph_to_keep(lead) ? lead->steps : nav_json_get(lead->trial->test->json, "steps");
}

/* NULL if the steps make no case. */
static nav_case *case_for(const nav_lead *lead, const cJSON *steps, nav_morph morph)
{
    cJSON *twin = morph ? nav_twin_steps(steps, morph) : NULL;
    if (morph && !twin)
        return NULL;
    char *name = nav_kind_name(lead->kind);
    char *id = nav_format("fuzz/%s", name);
    char *title = nav_kind_title(lead->kind);
    nav_case *test = nav_case_of_steps(id, title, lead->note, twin ? twin : steps);
    free(title);
    free(id);
    free(name);
    cJSON_Delete(twin);
    return test;
}

nav_trial nav_lead_keep(const nav_lead *lead, const nav_setup *setup)
{
    const nav_record *record = &lead->trial->record;
    nav_trial kept = {.morph = morph_to_keep(lead)};
    kept.test = case_for(lead, steps_to_shrink(lead), kept.morph);
    kept.record = (nav_record){
        .stop = record->stop, .cause = nav_string_copy(record->cause), .log = nav_string_copy(record->log)};
    nav_text_add_bytes(&kept.record.answers, nav_text_view(&record->answers), record->answers.size);
    for (size_t i = 0; i < record->starts.count; i++)
        NAV_PUSH(kept.record.starts, record->starts.items[i]);
    nav_trial_judge(&kept, setup);
    return kept;
}

typedef struct {
    const nav_lead *lead;
    nav_session *session;
    const nav_setup *setup;
    nav_morph morph;
    double deadline;
    long budget;
    nav_trial *smallest;
} search;

static nav_shrink_verdict try_steps(void *context, const cJSON *steps)
{
    search *state = context;
    if (state->budget <= 0 || nav_clock() > state->deadline)
        return NAV_SHRINK_STOP;
    nav_trial trial = {.test = case_for(state->lead, steps, state->morph), .morph = state->morph};
    if (!trial.test)
        return NAV_SHRINK_LOST;
    nav_error error = {0};
    const bool ran = nav_trial_run(&trial, state->session, state->setup, &error);
    const nav_stop stop = trial.record.stop;
    state->budget -= stop == NAV_STOP_NONE ? 1 : stop == NAV_STOP_TIMEOUT ? TIMEOUT_COST : CRASH_COST;
    if (!ran || !nav_trial_find(&trial, state->lead->kind)) {
        nav_trial_free(&trial);
        return ran ? NAV_SHRINK_LOST : NAV_SHRINK_STOP;
    }
    nav_trial_free(state->smallest);
    *state->smallest = trial;
    return NAV_SHRINK_KEPT;
}

bool nav_lead_shrink(const nav_lead *lead, nav_session *session, const nav_setup *setup, double deadline,
                     nav_trial *smallest)
{
    search state = {lead, session, setup, morph_to_keep(lead), deadline, SHRINK_BUDGET, smallest};
    const cJSON *whole = steps_to_shrink(lead);
    cJSON *cut = cJSON_Duplicate(whole, true);
    const int last = (int)nav_trial_find(lead->trial, lead->kind)->step;
    while (!state.morph && cJSON_GetArraySize(cut) > last + 1)
        cJSON_DeleteItemFromArray(cut, last + 1);
    const bool is_cut = nav_json_count(cut) < nav_json_count(whole) && try_steps(&state, cut) == NAV_SHRINK_KEPT;
    cJSON_Delete(nav_shrink(is_cut ? cut : whole, try_steps, &state));
    cJSON_Delete(cut);
    return smallest->test != NULL;
}
