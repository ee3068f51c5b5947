/* Opens a local page in Debian's Chromium. */
#ifndef TESTS_REPORTS_BROWSER_H
#define TESTS_REPORTS_BROWSER_H

/* The value, as text, of a JavaScript expression in the loaded page, which is a file in the test's folder
 * with an optional #fragment. The test fails if the page logs an error, opens a dialog or asks for another
 * resource. */
const char *browser_evaluate(const char *page, const char *scheme, const char *expression);

#endif
