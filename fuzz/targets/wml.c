/* The preprocessor, the parser and the canonical output. */
#include "../harness.h"

#include "rules/load/trees.h"
#include "wml/canonical.h"

static void read_step(void *context, const struct wml_step *step)
{
    (void)context;
    REQUIRE(strlen(step->call) <= LIMIT_EXPANDED_BYTES && step->called_at.file &&
            step->defined_at.file);
}

void fuzz_wml(struct slice input)
{
    struct scratch_path path = scratch_write("input.cfg", input);
    struct sources sources = {
        .base = BASE_BARE, .scenario_file = path.text, .file_is_any_wml = true};
    struct layout layout;
    REQUIRE(layout_resolve(&layout, &sources, &listener));
    struct inputs inputs = {.within = layout_confinement(&layout)};
    struct wml_reading reading = {.trace = input.size % 2 ? read_step : NULL,
                                  .reporter = &listener};
    struct trees trees;
    if (outcome(trees_read(&trees, &layout, &inputs, &reading, &listener))) {
        struct buffer text = {0};
        wml_format(&text, trees.last_file);
        REQUIRE(!text.failed);
        buffer_release(&text);
    }
    trees_release(&trees);
    inputs_release(&inputs);
    layout_release(&layout);
}
