/* Lists each hex's images, in drawing order, and its flags. */
#ifndef TERRAC_INSPECT_RESOLVE_H
#define TERRAC_INSPECT_RESOLVE_H

#include "base/text/json.h"
#include "render/scene.h"

/* Writes the member `images`. */
void stack_to_json(struct json *json, const struct ruleset *set, const shown_images *stack);
bool resolve_write(const struct scene *scene, bool as_json, const char *path,
                   const struct reporter *reporter);

#endif
