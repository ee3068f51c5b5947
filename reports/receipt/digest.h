/* SHA-256, from libsodium. */
#ifndef NAV_REPORTS_DIGEST_H
#define NAV_REPORTS_DIGEST_H

#include "oracle/base/error.h"

typedef struct {
    char hex[65];
} nav_digest;

/* From the 32 bytes of a finished hash. */
nav_digest nav_digest_spell(const unsigned char *hash);
nav_digest nav_digest_bytes(const void *bytes, size_t size);
/* Refuses anything but a regular file. */
bool nav_digest_file(const char *path, nav_digest *digest, nav_error *error);
/* Of the program at `path`; or of PATH.binary where that lies beside it, as `path` is then only a launcher.
 */
bool nav_digest_program(const char *path, nav_digest *digest, nav_error *error);

#endif
