#include "tests/reports/runs.h"

#include <string.h>

/* Text that is markup, a script, a terminal escape, a table's border and a mention; inside a JSON string. */
#define HOSTILE "<img src=x onerror=alert(1)></script></svg>]]>&amp;\\\"\\u001b[31m\\u0001|@team\\n# x"

const char *run_line_with(const char *id, const char *settings, const char *members, const char *route)
{
    return test_format(
        "{'case':{'format':1,'id':'%s','steps':["
        "{'op':'grid.set','region':[0,0,5,3]%s},{'op':'grid.update'},"
        "{'op':'grid.set_solid','cell':[2,0]},{'op':'grid.id_path','from':[0,0],'to':[4,0]%s}]},"
        "'answers':[{'step':0},{'step':1},{'step':2},{'step':3,'path':[%s]}]}\n",
        id, settings, members, route);
}

const char *run_line(const char *id, const char *route)
{
    return run_line_with(id, NO_DIAGONALS, "", route);
}

const char *run_line_lax(const char *id, const char *route)
{
    return run_line_with(id, ",'diagonal_mode':'at_least_one_walkable','estimate_heuristic':'manhattan'", "",
                         route);
}

void run_write_with(const char *path, const char *version, const char *hello, const char *lines)
{
    test_write(path, test_json(test_format("{'navoracle':1,'name':'mine','version':'%s','ops':['grid.set',"
                                           "'grid.update','grid.set_solid','grid.id_path']%s}\n%s",
                                           version, hello, lines)));
}

void run_write(const char *path, const char *lines)
{
    run_write_with(path, "1", "", lines);
}

void run_write_hostile(const char *path, const char *route)
{
    const char *others =
        "{'case':{'format':1,'id':'crash" HOSTILE "','title':'" HOSTILE "','steps':[{'op':'grid.update'},"
        "{'op':'grid.update'}]},'answers':[{'error':'" HOSTILE "'}],"
        "'stopped':{'step':1,'why':'crash','log':'" HOSTILE "'}}\n"
        "{'case':{'format':1,'id':'skip','steps':[{'op':'grid.update'}]},"
        "'answers':[{'unsupported':'" HOSTILE "'}]}\n";
    run_write_with(
        path, HOSTILE, ",'flags':{'allow_skips':true}",
        test_format("%s%s", run_line_with(HOSTILE, NO_DIAGONALS, ",'label':'" HOSTILE "'", route), others));
}

static const char *first_line(test_output output)
{
    assert_exit(output, 0);
    return test_format("%.*s", (int)strcspn(output.out, "\n"), output.out);
}

const char *run_query(const char *path, const char *filter)
{
    return first_line(test_shell("jq -c '%s' '%s'", test_json(filter), path));
}

const char *run_xpath(const char *path, const char *expression)
{
    return first_line(test_shell("xmllint --nonet --xpath '%s' '%s'", test_json(expression), path));
}

size_t run_count(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}
