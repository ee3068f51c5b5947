#include "oracle/suite/session.h"

#include "oracle/base/limits.h"
#include "oracle/suite/dialogue.h"
#include "oracle/suite/serve.h"

struct nav_session {
    nav_dialogue dialogue;
    nav_hello hello;
    nav_writer writer;
};

nav_session *nav_session_open(const nav_launch *launch, nav_error *error)
{
    nav_session *session = nav_alloc(1, sizeof *session);
    session->dialogue.launch = launch;
    if (launch->linked) {
        nav_hello_of(&session->hello, launch->linked);
    } else if (!nav_dialogue_start(&session->dialogue, &session->hello, error)) {
        nav_session_close(session);
        return NULL;
    }
    return session;
}

const nav_hello *nav_session_hello(const nav_session *session)
{
    return &session->hello;
}

static bool run_linked(nav_session *session, const nav_case *test, nav_record *record, nav_error *error)
{
    const nav_launch *launch = session->dialogue.launch;
    const nav_adapter *adapter = launch->linked;
    const nav_text *answer = &session->writer.text;
    void *state =
        adapter->begin(adapter->context, (launch->profile ? launch->profile : nav_profile_default())->name);
    bool is_interrupted = false;
    for (size_t i = 0; i < test->step_count && !record->stop && !is_interrupted; i++) {
        nav_serve_step(adapter, state, test->steps[i].json, i, &session->writer);
        if (record->answers.size + answer->size <= NAV_MAX_RECORD_BYTES) {
            nav_record_add(record, answer->data, answer->size);
        } else {
            record->stop = NAV_STOP_MALFORMED;
            record->cause = nav_format("its answers to one case pass the limit of %zu MiB; split the case",
                                       NAV_MAX_RECORD_BYTES / NAV_MIB);
        }
        is_interrupted = launch->interrupt && *launch->interrupt;
    }
    adapter->end(state);
    return !is_interrupted || nav_fail(error, NAV_ERROR_INTERRUPTED, "interrupted");
}

static bool run_process(nav_session *session, const nav_case *test, nav_record *record, nav_error *error)
{
    nav_writer *writer = &session->writer;
    nav_writer_reset(writer);
    nav_write_object(writer, NULL);
    nav_write_string(writer, "case", test->id);
    nav_write_json(writer, "steps", nav_json_get(test->json, "steps"));
    nav_write_end(writer);
    nav_text_add_char(&writer->text, '\n');
    nav_request request = {&writer->text, test->step_count,
                           nav_json_bool(test->json, "fresh_process", false)};
    return nav_dialogue_ask(&session->dialogue, request, record, error);
}

bool nav_session_run(nav_session *session, const nav_case *test, nav_record *record, nav_error *error)
{
    if (!test->step_count || nav_hello_first_unlisted(&session->hello, test) != NAV_NONE)
        return true;
    if (session->dialogue.launch->linked)
        return run_linked(session, test, record, error);
    return run_process(session, test, record, error);
}

void nav_session_close(nav_session *session)
{
    if (!session)
        return;
    nav_dialogue_end(&session->dialogue);
    nav_hello_free(&session->hello);
    nav_text_free(&session->writer.text);
    free(session);
}
