/* Which cases a transcript holds, whoever answered them. */
#ifndef NAV_REPORTS_RECEIPT_SUITE_H
#define NAV_REPORTS_RECEIPT_SUITE_H

#include "reports/receipt/digest.h"

typedef struct {
    nav_digest digest; /* of the cases in order, each as one line of compact JSON */
    size_t case_count;
    size_t built_in_count; /* of those that equal this release's built-in case of the same id */
} nav_suite_identity;

bool nav_suite_identify(const char *transcript, nav_suite_identity *identity, nav_error *error);

#endif
