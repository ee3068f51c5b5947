#include "tests/support/test.h"

START_TEST(the_committed_copies_are_current)
{
    test_output output = test_shell("\"$SOURCE/tools/generate\" navoracle . && for file in */*; do "
                                    "diff \"$SOURCE/$file\" $file || exit; echo $file; done");
    ck_assert_msg(output.code == 0, "run tools/generate, and commit what it changes:\n%.2000s%.500s",
                  output.out, output.err);
    ck_assert_str_eq(output.out, "cases/case.schema.json\ndocs/faults.md\ndocs/reference.md\n");
}
END_TEST

TEST_SUITE(generated)
{
    tcase_add_test(tests, the_committed_copies_are_current);
}
