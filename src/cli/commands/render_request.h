/* What the options of `render` ask for. */
#ifndef TERRAC_CLI_COMMANDS_RENDER_REQUEST_H
#define TERRAC_CLI_COMMANDS_RENDER_REQUEST_H

#include "cli/command.h"
#include "image/picture.h"

enum render_product { PRODUCT_PICTURE, PRODUCT_ANIMATION, PRODUCT_PYRAMID };

struct render_request {
    enum render_product product;
    const char *destination;
    bool names_by_map; /* the destination is a folder, in which each map gets a name */
    struct encoding encoding;

    double scale;
    int fit_width, fit_height; /* 0 without --fit */
    struct rect region;        /* empty without --region */
    bool has_grid, has_coordinates;

    struct look look;
    uint32_t duration_ms, shortest_frame_ms;
};

/* Prints a usage error if it fails. */
bool render_request_read(struct render_request *request, const struct invocation *invocation);

#endif
