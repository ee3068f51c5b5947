#include "tests/reports/browser.h"
#include "tests/reports/runs.h"

#define PAGE "navoracle-out/report.html"
#define SHOWN                                                                                                \
    "const shown = () => [...document.querySelectorAll('.item')].filter((item) => item.offsetHeight > 0)"    \
    "  .map((item) => item.querySelector('code').textContent).join(' ');"

static void judge_four_cases(void)
{
    run_write("given.jsonl",
              test_format("%s%s%s%s", run_line("town/fine", ROUTE_BEST),
                          run_line_lax("town/slow", ROUTE_LONG), run_line("cave/wall", ROUTE_THROUGH_WALL),
                          run_line("town/dear", ROUTE_LONG)));
    assert_exit(test_shell("navoracle judge given.jsonl"), 1);
}

START_TEST(the_page_filters_by_subject_status_and_text)
{
    judge_four_cases();
    const char *seen = browser_evaluate(
        PAGE "#status=warn", "light",
        SHOWN "const [subject, status, text] = document.querySelectorAll('.filters select, .filters input');"
              "const set = (control, value) => {"
              "  control.value = value; control.dispatchEvent(new Event('input', {bubbles: true})); return "
              "shown(); };"
              "[shown(), set(status, ''), set(subject, 'town'), set(status, 'fail'), set(subject, ''),"
              " set(text, 'ILLEGAL-move'), location.hash, set(text, 'nowhere')].join('|')");
    ck_assert_str_eq(
        seen, "town/slow|town/dear cave/wall town/slow town/fine|town/dear town/slow town/fine|town/dear|"
              "town/dear cave/wall|cave/wall|#status=fail&text=ILLEGAL-move|");
}
END_TEST

START_TEST(the_page_is_legible_in_light_and_dark)
{
    judge_four_cases();
    const char *seen = browser_evaluate(
        PAGE, _i ? "dark" : "light",
        "const style = (selector) => getComputedStyle(document.querySelector(selector));"
        "const light = (colour) => colour.match(/\\d+/g).slice(0, 3).map((c) => ((c / 255 + 0.055) / 1.055) "
        "** 2.4)"
        "  .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);"
        "const contrast = (a, b) => Math.max(light(a) / light(b), light(b) / light(a));"
        "const paper = style('.item').backgroundColor, ground = style('.cells .i-ground').fill;"
        "[light(paper) > 0.5 ? 'light' : 'dark',"
        " ['body', '.soft', 'a', '.badge.bad', '.badge.wary'].every((s) => contrast(style(s).color, paper) "
        ">= 4.5),"
        " ['.line.i-given', '.line.i-better', '.i-fault'].every((s) => contrast(style(s).stroke, ground) >= "
        "2.5),"
        " document.querySelector('.picture').getBoundingClientRect().top < innerHeight,"
        " document.documentElement.scrollWidth <= innerWidth].join(' ')");
    ck_assert_str_eq(seen, _i ? "dark true true true true" : "light true true true true");
}
END_TEST

START_TEST(ids_labels_and_adapter_output_stay_text)
{
    static const char *const pages[] = {PAGE, "navoracle-out/diff.html", "navoracle-out/compare.html"};
    run_write_hostile("old.jsonl", ROUTE_BEST);
    run_write_hostile("new.jsonl", ROUTE_THROUGH_WALL);
    test_shell("navoracle judge new.jsonl; navoracle diff old.jsonl new.jsonl; navoracle compare old.jsonl "
               "new.jsonl");
    const char *seen = browser_evaluate(pages[_i], "light",
                                        "[document.images.length, document.scripts.length,"
                                        " document.querySelector('.item code').textContent.includes('<img "
                                        "src=x onerror=alert(1)>')].join(' ')");
    ck_assert_str_eq(seen, "0 1 true");
}
END_TEST

TEST_SUITE(browser)
{
    tcase_add_test(tests, the_page_filters_by_subject_status_and_text);
    tcase_add_loop_test(tests, the_page_is_legible_in_light_and_dark, 0, 2);
    tcase_add_loop_test(tests, ids_labels_and_adapter_output_stay_text, 0, 3);
}
