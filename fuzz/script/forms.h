/* The two forms of a script's body. */
#ifndef NAV_FUZZ_SCRIPT_FORMS_H
#define NAV_FUZZ_SCRIPT_FORMS_H

#include "fuzz/script.h"

/* What tells that the finding still shows. */
typedef struct {
    const cJSON *answer; /* that was judged wrong; NULL if the engine gave none */
    bool is_about_error; /* the error, or the lack of one, is what was wrong */
    bool sees_errors;    /* this engine lets a script see its errors */
} nav_symptom;

/* One engine call after another. False, with nothing appended, if some step has no recipe. */
bool nav_script_write_plain(const nav_script_input *input, const nav_symptom *symptom, nav_text *text);
/* The steps as data, and a copy of the parts of the adapter that run them. */
void nav_script_write_bundle(const nav_script_input *input, const nav_symptom *symptom, nav_text *text);

#endif
