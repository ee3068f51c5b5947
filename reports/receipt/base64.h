/* Base64, from libsodium. */
#ifndef NAV_REPORTS_BASE64_H
#define NAV_REPORTS_BASE64_H

#include "oracle/base/text.h"

/* Appends the standard form, padded. */
void nav_base64_encode(nav_text *text, const void *bytes, size_t size);
/* Replaces `bytes`. Reads the standard and the URL-safe form, padded or not, and passes over white space. */
bool nav_base64_decode(const char *base64, size_t size, nav_text *bytes);

#endif
