/* Lists each hex's images, in drawing order, and its flags. */
#ifndef TERRAC_INSPECT_RESOLVE_H
#define TERRAC_INSPECT_RESOLVE_H

#include "render/scene.h"

bool resolve_write(const struct scene *scene, bool as_json, const char *path,
                   const struct reporter *reporter);

#endif
