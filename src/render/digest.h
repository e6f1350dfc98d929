/* Tells whether a scene still looks as it did in another run. */
#ifndef TERRAC_RENDER_DIGEST_H
#define TERRAC_RENDER_DIGEST_H

#include "render/scene.h"
#include "scenario/scenario.h"

/* Equal for two scenes that look the same at every scale. Where their files lie, and how old they
 * are, is no part of it. `scenario` is the one that the scene shows. It fails if the scene cannot
 * be drawn. */
bool scene_digest(const struct scene *scene, const struct scenario *scenario, uint64_t *digest,
                  const struct reporter *reporter);

#endif
