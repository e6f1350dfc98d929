/* Draws a scene, pixel for pixel as the game does. */
#ifndef TERRAC_RENDER_COMPOSE_H
#define TERRAC_RENDER_COMPOSE_H

#include "render/scene.h"

/* The whole map at full size. `scene` must outlive the picture. */
struct picture scene_picture(const struct scene *scene);

/* The hexes that can put a pixel into an area of the picture, as columns and rows of the map. */
struct rect scene_hexes_reaching(const struct scene *scene, struct rect area);
/* Whether one of those hexes can. It is much quicker than working out the hex's stack. */
bool scene_hex_reaches(const struct scene *scene, struct hex hex, struct rect area);

#endif
