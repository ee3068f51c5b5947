/* Pictures of the worst changes. A step can be drawn only while it is being judged, before it is known how
 * bad the others are; so a worse change takes the place of the mildest. */
#ifndef NAV_REPORTS_GALLERY_H
#define NAV_REPORTS_GALLERY_H

#include "reports/diff/change.h"

enum { NAV_GALLERY_SIZE = 100 };

/* All zero is empty. */
typedef struct {
    struct {
        nav_change rank; /* a shallow copy, only for nav_change_compare */
        nav_picture *picture;
    } places[NAV_GALLERY_SIZE];
    size_t count;
    NAV_ARRAY(nav_picture *) drawn;
} nav_gallery;

/* Draws the step with the old path over it, if the change earns a place. The gallery owns the picture, and
 * empties it when it loses its place. NULL if it earns none. `before` may be NULL. */
nav_picture *nav_gallery_offer(nav_gallery *gallery, const nav_change *change, const nav_trace_step *before,
                               const nav_judged_step *step);
/* Makes the changes the owners of the pictures that they point to, takes the emptied ones from them, and
 * frees the rest. */
void nav_gallery_close(nav_gallery *gallery, nav_diff *diff);

#endif
