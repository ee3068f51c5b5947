/* Detour as a linked solver for meshes. */
#ifndef ADAPTERS_DETOUR_DETOUR_H
#define ADAPTERS_DETOUR_DETOUR_H

#include <navoracle/adapter.h>

#ifdef __cplusplus
extern "C" {
#endif

const nav_adapter *nav_detour_adapter(void);

#ifdef __cplusplus
}
#endif

#endif
