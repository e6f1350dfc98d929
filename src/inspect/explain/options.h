/* The options that make a question, which `terrac explain` and the library both take. */
#ifndef TERRAC_INSPECT_EXPLAIN_OPTIONS_H
#define TERRAC_INSPECT_EXPLAIN_OPTIONS_H

#include "base/options.h"
#include "inspect/explain/explain.h"

// clang-format off
#define QUESTION_OPTIONS \
    {"edge", 0, "n|ne|se|s|sw|nw", "ask about one edge", OPTION_ONCE}, \
    {"image", 0, "GLOB", "ask why an image is, or is not, here", OPTION_ONCE}, \
    {"rule", 0, "FILE:LINE", "ask what came of the rules from that line, or file", OPTION_PATH}, \
    {"all", 0, NULL, "list every rotation and width, with its chain of macros", OPTION_ONCE}
// clang-format on

/* The question borrows the options' values. */
bool question_read(struct question *question, const given_options *given,
                   const struct reporter *reporter);

#endif
