#include <string.h>

#include "oracle/base/limits.h"
#include "oracle/base/number.h"
#include "oracle/base/random.h"
#include "tests/support/test.h"

static const struct {
    const char *text, *cause;
    size_t line, column;
} flawed[] = {
    {"{\"a\": 1,\n}", "trailing comma", 1, 8},
    {"[1, 2,]", "trailing comma", 1, 6},
    {"{\n// note\n\"a\": 1}", "comment", 2, 1},
    {"[1 /* note */]", "comment", 1, 4},
    {"{\"a\": 1, \"a\": 2}", "twice", 1, 10},
    {"[01]", "number", 1, 2},
    {"[1.]", "digit", 1, 4},
    {"[1e999]", "number", 1, 2},
    {"[NaN]", "finite", 1, 2},
    {"[\"a\tb\"]", "control", 1, 4},
    {"[\"\\u0000\"]", "NUL", 1, 3},
    {"[\"\xff\"]", "UTF-8", 1, 3},
    {"{} {}", "after", 1, 4},
    {"{\"a\": [1,\n 2", "cut off", 2, 3},
};

START_TEST(a_flaw_is_named_with_its_place)
{
    nav_error error = {0};
    const char *text = flawed[_i].text;
    ck_assert_ptr_null(nav_json_parse((nav_source){"a.json", text, strlen(text)}, &error));
    assert_contains(error.message, flawed[_i].cause);
    ck_assert_str_eq(error.file, "a.json");
    ck_assert_uint_eq(error.line, flawed[_i].line);
    ck_assert_uint_eq(error.column, flawed[_i].column);
}
END_TEST

static bool parses_at_depth(size_t depth, nav_error *error)
{
    char *text = test_keep(nav_alloc(2 * depth + 1, 1));
    memset(text, '[', depth);
    memset(text + depth, ']', depth);
    return test_keep_json(nav_json_parse_string(text, error)) != NULL;
}

START_TEST(nesting_is_refused_just_past_its_limit)
{
    nav_error error = {0};
    ck_assert(parses_at_depth(NAV_MAX_NESTING, &error));
    ck_assert(!parses_at_depth(NAV_MAX_NESTING + 1, &error));
    ck_assert_int_eq(error.code, NAV_ERROR_LIMIT);
    ck_assert(!parses_at_depth(1000000, &error));
}
END_TEST

START_TEST(written_numbers_read_back_the_same)
{
    nav_random random = nav_random_seed(1, 0);
    nav_text text = {0};
    for (int i = 0; i < 30000; i++) {
        uint64_t bits = nav_random_next(&random);
        double value;
        float single;
        memcpy(&value, &bits, sizeof value);
        memcpy(&single, &bits, sizeof single);
        if (i % 2) {
            value = (double)(bits % 2000001) / 1000 - 1000;
            single = (float)value;
        }
        if (!isfinite(value) || !isfinite(single))
            continue;
        nav_text_cut(&text, 0);
        nav_text_add_number(&text, value);
        bool is_same = strtod(text.data, NULL) == value;
        nav_text_cut(&text, 0);
        nav_text_add_float(&text, single);
        if (!is_same || (float)strtod(text.data, NULL) != single)
            ck_abort_msg("%a or %a", value, single);
    }
    nav_text_free(&text);
}
END_TEST

START_TEST(the_writer_gives_ascii_that_parses)
{
    nav_writer writer = {0};
    nav_write_object(&writer, NULL);
    nav_write_string(&writer, "text", "\xC3\xA9\xF0\x9F\x98\x80\"\\\n\xff");
    nav_write_number(&writer, "far", INFINITY);
    nav_write_float(&writer, "tenth", 0.1);
    nav_write_int(&writer, "least", INT64_MIN);
    nav_write_end(&writer);
    const char *text = test_keep(nav_text_take(&writer.text));
    for (const char *at = text; *at; at++)
        ck_assert(*at >= ' ' && *at <= '~');
    assert_contains(text, "\"tenth\":0.1,\"least\":-9223372036854775808}");
    const cJSON *json = test_keep_json(nav_json_parse_string(text, NULL));
    ck_assert_str_eq(nav_json_string(json, "text", ""), "\xC3\xA9\xF0\x9F\x98\x80\"\\\n\xEF\xBF\xBD");
    ck_assert(cJSON_IsString(nav_json_get(json, "far")));
}
END_TEST

TEST_SUITE(json)
{
    tcase_add_loop_test(tests, a_flaw_is_named_with_its_place, 0, NAV_COUNT_OF(flawed));
    tcase_add_test(tests, nesting_is_refused_just_past_its_limit);
    tcase_add_test(tests, written_numbers_read_back_the_same);
    tcase_add_test(tests, the_writer_gives_ascii_that_parses);
}
