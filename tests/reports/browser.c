#include "tests/reports/browser.h"

#include "tests/support/test.h"

const char *browser_evaluate(const char *page, const char *scheme, const char *expression)
{
    test_write("expression.js", expression);
    test_output output =
        test_shell("node \"$SOURCE/tests/reports/browser.js\" '%s' %s expression.js", page, scheme);
    assert_exit(output, 0);
    return output.out;
}
