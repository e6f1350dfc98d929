/* The options that `cut` and `new` share. */
#ifndef TERRAC_CLI_COMMANDS_CUT_H
#define TERRAC_CLI_COMMANDS_CUT_H

#include "author/cut/cut.h"
#include "cli/command.h"

/* Five entries of a list of options. */
#define CUT_OPTIONS                                                                                \
    {"edge", 0, EDGE_STYLE_NAMES, "blend (the default), fray, or end in straight lines",           \
     OPTION_ONCE},                                                                                 \
        {"width", 0, "PIXELS", "how far an edge reaches, from 1 to 24", OPTION_ONCE},              \
        {"seed", 0, "N", "another number gives other tiles and edges", OPTION_ONCE},               \
        {"variations", 0, "N", "how many tiles to cut, from 1 to 11 (default: 8)", OPTION_ONCE},   \
    {                                                                                              \
        "shrink", 0, "N", "make the texture N times smaller (default: to about 256 pixels)",       \
            OPTION_ONCE                                                                            \
    }

/* `texture` may be NULL. It prints the cause of a failure. */
bool cut_from_options(const struct invocation *invocation, const char *texture,
                      struct cut_request *cut);

#endif
