#include <string.h>

#include "fuzz/script/forms.h"
#include "fuzz/script/literal.h"
#include "fuzz/script/recipes.h"
#include "fuzz/script/stage.h"
#include "fuzz/steps.h"
#include "oracle/base/escape.h"

static const char error_counter[] =
    "\n\nclass ErrorCounter extends Logger:\n"
    "\tvar count := 0\n\n"
    "\tfunc _log_error(_function: String, _file: String, _line: int, _code: String, _rationale: String,\n"
    "\t\t\t_editor_notify: bool, error_type: int, _backtraces: Array[ScriptBacktrace]) -> void:\n"
    "\t\tcount += int(error_type == ERROR_TYPE_ERROR)\n";

typedef struct {
    const nav_script_input *input;
    const nav_symptom *symptom;
    nav_stage stage;
    bool has_grid, has_mesh, has_reading, has_verdict, counts_errors;
} plain;

/* Marks go in the order of the rows, as the adapter makes them, beside the picture that they come from. */
static void add_paint(nav_stage *stage)
{
    nav_text *body = &stage->body;
    const cJSON *rows = nav_json_get(stage->step, "rows");
    NAV_JSON_EACH (row, rows) {
        nav_text_add(body, "\t# ");
        nav_escape_terminal(body, row->valuestring);
        nav_text_add_char(body, '\n');
    }
    size_t y = 0;
    NAV_JSON_EACH (row, rows) {
        for (size_t x = 0; row->valuestring[x]; x++) {
            const char mark[] = {row->valuestring[x], '\0'};
            const cJSON *weight = nav_json_get(nav_json_get(stage->step, "weights"), mark);
            if (*mark == '.')
                continue;
            nav_text_printf(body, "\tgrid.set_point_%s(grid.region.position + Vector2i(%zu, %zu), ",
                            *mark == '#' ? "solid" : "weight_scale", x, y);
            if (*mark == '#')
                nav_text_add(body, "true");
            else
                nav_literal_add(body, weight, "", 2);
            nav_text_add(body, ")\n");
        }
        y++;
    }
}

static void add_frames(nav_stage *stage)
{
    const int64_t count = nav_json_int(stage->step, "count", 1);
    bool has_threads = false;
    for (size_t i = 0; i < stage->actors.count; i++)
        has_threads |= stage->actors.items[i].is_async;
    if (has_threads && nav_step_is(stage->step, "settle"))
        nav_text_add(&stage->body, "\tfor _frame: int in 50:  # time for the map's threads\n"
                                   "\t\tOS.delay_msec(5)\n\t");
    else if (count != 1)
        nav_text_printf(&stage->body, "\tfor _frame: int in %lld:\n\t", (long long)count);
    nav_text_add(&stage->body, "\tawait process_frame\n");
}

/* "owner" would hide nothing in a SceneTree, but it reads as the property of a node. */
static const char *variable_of(const nav_reading *reading)
{
    return strcmp(reading->key, "owner") == 0 ? "owner_rid" : reading->key;
}

static void add_comparison(const plain *script, const nav_reading *reading, nav_text *test)
{
    const nav_stage *stage = &script->stage;
    const cJSON *seen = nav_json_get(script->symptom->answer, reading->key);
    nav_text literal = {0};
    if (strcmp(reading->type, "owner") == 0) {
        const nav_actor *owner = cJSON_IsString(seen) ? nav_stage_owner(stage, seen->valuestring) : NULL;
        nav_text_add(&literal, owner ? owner->variable : "RID()");
    } else {
        nav_literal_add(&literal, seen, cJSON_IsString(seen) ? "float" : reading->type, nav_stage_dim(stage));
    }
    nav_text_add(test, test->size > 0 ? " and " : "");
    if (strstr(literal.data, "NAN")) /* which equals nothing */
        nav_text_printf(test, "str(%s%s) == str(%s)", variable_of(reading), stage->suffix, literal.data);
    else if (cJSON_IsNumber(seen) && seen->valuedouble != (double)seen->valueint)
        nav_text_printf(test, "is_equal_approx(%s%s, %s)", variable_of(reading), stage->suffix, literal.data);
    else
        nav_text_printf(test, "%s%s == %s", variable_of(reading), stage->suffix, literal.data);
    nav_text_free(&literal);
}

static void add_readings(plain *script, const nav_recipe *recipe, bool is_judged)
{
    nav_text test = {0};
    for (const nav_reading *reading = recipe->readings; reading->key; reading++) {
        const char *name = variable_of(reading);
        const size_t size = script->stage.body.size;
        char *lines = nav_format("var %s{#} := %s\n", name, reading->expression);
        nav_stage_add(&script->stage, lines);
        free(lines);
        if (script->stage.body.size == size)
            continue;
        nav_text_printf(&script->stage.body, "\tprint(\"%s%s: \", %s%s)\n", name, script->stage.suffix, name,
                        script->stage.suffix);
        if (is_judged && nav_json_get(script->symptom->answer, reading->key))
            add_comparison(script, reading, &test);
    }
    if (test.size > 0)
        nav_text_printf(&script->stage.body, "\tvar is_as_seen: bool = %s\n", test.data);
    script->has_verdict |= test.size > 0;
    nav_text_free(&test);
}

static bool add_calls(plain *script, const cJSON *step, bool is_judged)
{
    const nav_recipe *recipe = nav_recipe_find(nav_json_string(step, "op", ""));
    if (nav_step_is(step, "frame") || nav_step_is(step, "settle")) {
        add_frames(&script->stage);
    } else if (nav_step_is(step, "grid.paint")) {
        add_paint(&script->stage);
    } else if (recipe && (!recipe->needs || nav_json_get(step, recipe->needs))) {
        nav_stage_add(&script->stage, recipe->calls);
        add_readings(script, recipe, is_judged && !script->symptom->is_about_error);
        return nav_stage_is_spent(&script->stage);
    } else {
        return false;
    }
    return true;
}

/* The first step that makes a mesh, and the first that reads an answer, keep their variables' plain names. */
static size_t suffix_number(plain *script, size_t index)
{
    const nav_step *step = &script->input->test->steps[index];
    const bool makes_mesh = nav_json_get(step->json, "vertices") || nav_json_get(step->json, "outlines");
    const bool reads = step->op->answers != NULL;
    const bool is_later = (makes_mesh && script->has_mesh) || (reads && script->has_reading);
    script->has_mesh |= makes_mesh;
    script->has_reading |= reads;
    return is_later ? index : 0;
}

static bool add_step(plain *script, size_t index)
{
    const cJSON *step = script->input->test->steps[index].json;
    const bool is_judged = script->symptom->answer && index == script->input->finding->step;
    const bool counts = is_judged && script->symptom->is_about_error && script->symptom->sees_errors;
    nav_text *body = &script->stage.body;
    if (nav_step_is(step, "grid.*") && !script->has_grid) {
        nav_text_add(body, "\tvar grid := AStarGrid2D.new()\n");
        script->has_grid = true;
    }
    if (!nav_stage_enter(&script->stage, step, suffix_number(script, index)))
        return false;
    if (counts)
        nav_text_add(body, "\tvar errors := ErrorCounter.new()\n\tOS.add_logger(errors)\n");
    if (!add_calls(script, step, is_judged))
        return false;
    if (counts && nav_json_get(script->symptom->answer, "error")) {
        nav_text_add(body, "\tvar is_as_seen: bool = errors.count > 0\n");
        script->has_verdict = true;
    }
    script->counts_errors |= counts;
    return true;
}

static void add_ending(plain *script)
{
    nav_stage *stage = &script->stage;
    /* A missing error is missing only once the steps after it have had their turn. */
    if (script->counts_errors && !script->has_verdict)
        nav_text_add(&stage->body, "\tvar is_as_seen: bool = errors.count == 0\n");
    if (script->counts_errors)
        nav_text_add(&stage->body, "\tOS.remove_logger(errors)\n");
    nav_text_add_char(&stage->body, '\n');
    for (size_t i = stage->actors.count; i-- > 0;) {
        const nav_actor *actor = &stage->actors.items[i];
        if (!actor->is_freed)
            nav_text_printf(&stage->body, "\tNavigationServer%dD.free_rid(%s)\n",
                            stage->actors.items[actor->map].dim, actor->variable);
    }
    nav_text_add(&stage->body, script->counts_errors || script->has_verdict
                                   ? "\tquit(1 if is_as_seen else 0)\n"
                                   : "\tquit()\n");
}

bool nav_script_write_plain(const nav_script_input *input, const nav_symptom *symptom, nav_text *text)
{
    plain script = {.input = input, .symptom = symptom, .stage = {.version = input->hello->version}};
    bool is_plain = true;
    for (size_t i = 0; i < input->test->step_count && is_plain; i++)
        is_plain = add_step(&script, i);
    is_plain = is_plain && (script.has_verdict || !symptom->answer || symptom->is_about_error);
    if (is_plain) {
        add_ending(&script);
        nav_text_printf(
            text, "%s\n\nfunc _initialize() -> void:\n%s%s", script.counts_errors ? error_counter : "",
            script.stage.actors.count > 0 ? "\tawait process_frame\n" : "", script.stage.body.data);
    }
    nav_stage_free(&script.stage);
    return is_plain;
}
