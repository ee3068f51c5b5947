#include "reports/diff/gallery.h"

/* Bounds the work if each change is worse than the last. From then on only a worse kind gets a place. */
enum { MOST_DRAWN = 20 * NAV_GALLERY_SIZE };

static void add_old_path(nav_facts *facts, const nav_trace_step *before)
{
    nav_points path = {0};
    for (size_t i = 0; i < before->corner_count; i++)
        NAV_PUSH(path, nav_corner_point(before->corners[i]));
    if (path.count > 0)
        nav_facts_add_path(facts, "old path", NAV_INK_BETTER, path.items, path.count);
    NAV_ARRAY_FREE(path);
}

static void add_faults(nav_facts *facts, const nav_finding *finding)
{
    for (size_t i = 0; i < finding->evidence.count; i++) {
        const nav_fact *fact = &finding->evidence.items[i];
        if (fact->ink != NAV_INK_FAULT || fact->points.count == 0)
            continue;
        if (fact->kind == NAV_FACT_POINT)
            nav_facts_add_point(facts, fact->name, fact->ink, fact->points.items[0]);
        else
            nav_facts_add_path(facts, fact->name, fact->ink, fact->points.items, fact->points.count);
    }
}

static void name_paths(nav_picture *picture)
{
    for (size_t i = 0; i < picture->marks.count; i++) {
        nav_mark *mark = &picture->marks.items[i];
        if (mark->ink != NAV_INK_GIVEN && mark->ink != NAV_INK_BETTER)
            continue;
        free(mark->label);
        mark->label = nav_string_copy(mark->ink == NAV_INK_GIVEN ? "new path" : "old path");
    }
}

static void draw(const nav_change *change, const nav_trace_step *before, const nav_judged_step *step,
                 nav_picture *picture)
{
    const nav_finding *finding = change->breaches.count
                                     ? nav_judgement_find(step->judgement, change->breaches.items[0].rule->id)
                                     : NULL;
    if (!before || !before->leg.present) {
        nav_judged_step_draw(step, finding ? &finding->evidence : NULL, picture);
        return;
    }
    nav_facts facts = {0};
    add_old_path(&facts, before);
    if (finding)
        add_faults(&facts, finding);
    nav_judged_step_draw(step, &facts, picture);
    name_paths(picture);
    nav_facts_free(&facts);
}

/* NAV_NONE if the change earns none. */
static size_t find_place(nav_gallery *gallery, const nav_change *change)
{
    if (gallery->count < NAV_GALLERY_SIZE)
        return gallery->count++;
    size_t mildest = 0;
    for (size_t i = 1; i < gallery->count; i++) {
        if (nav_change_compare(&gallery->places[i].rank, &gallery->places[mildest].rank) > 0)
            mildest = i;
    }
    nav_change rank = *change;
    if (gallery->drawn.count >= MOST_DRAWN)
        rank.percent = 0;
    if (nav_change_compare(&rank, &gallery->places[mildest].rank) >= 0)
        return NAV_NONE;
    nav_picture_free(gallery->places[mildest].picture);
    *gallery->places[mildest].picture = (nav_picture){0};
    return mildest;
}

nav_picture *nav_gallery_offer(nav_gallery *gallery, const nav_change *change, const nav_trace_step *before,
                               const nav_judged_step *step)
{
    size_t place = find_place(gallery, change);
    if (place == NAV_NONE)
        return NULL;
    nav_picture *picture = nav_alloc(1, sizeof *picture);
    NAV_PUSH(gallery->drawn, picture);
    draw(change, before, step, picture);
    gallery->places[place].rank = *change;
    gallery->places[place].picture = picture;
    return picture;
}

void nav_gallery_close(nav_gallery *gallery, nav_diff *diff)
{
    for (size_t i = 0; i < diff->changes.count; i++) {
        nav_picture *lent = diff->changes.items[i].picture;
        bool is_kept = lent && lent->marks.count > 0;
        diff->changes.items[i].picture = is_kept ? nav_copy(lent, 1, sizeof *lent) : NULL;
        if (is_kept)
            *lent = (nav_picture){0};
    }
    for (size_t i = 0; i < gallery->drawn.count; i++) {
        nav_picture_free(gallery->drawn.items[i]);
        free(gallery->drawn.items[i]);
    }
    NAV_ARRAY_FREE(gallery->drawn);
    gallery->count = 0;
}
