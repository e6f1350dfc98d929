/* The preprocessor, the parser and the canonical output, with and without the parser's thread. */
#include "../harness.h"

#include "rules/load/trees.h"
#include "wml/canonical.h"

static void read_step(void *context, const struct wml_step *step)
{
    (void)context;
    REQUIRE(strlen(step->call) <= LIMIT_EXPANDED_BYTES && step->called_at.file &&
            step->defined_at.file);
}

/* Leaves `text` empty if the file is refused. */
static void format_file(const char *path, struct wml_reading reading, struct buffer *text)
{
    struct sources sources = {.base = BASE_BARE, .scenario_file = path, .file_is_any_wml = true};
    struct layout layout;
    REQUIRE(layout_resolve(&layout, &sources, &listener));
    struct inputs inputs = {.within = layout_confinement(&layout)};
    struct trees trees;
    if (outcome(trees_read(&trees, &layout, &inputs, &reading, &listener)))
        wml_format(text, trees.last_file);
    REQUIRE(!text->failed);
    trees_release(&trees);
    inputs_release(&inputs);
    layout_release(&layout);
}

void fuzz_wml(struct slice input)
{
    struct scratch_path path = scratch_write("input.cfg", input);
    struct wml_reading reading = {.trace = input.size % 2 ? read_step : NULL,
                                  .reporter = &listener};
    struct buffer on_one_thread = {0};
    struct buffer on_two_threads = {0};
    format_file(path.text, reading, &on_one_thread);
    reading.threads = 2;
    format_file(path.text, reading, &on_two_threads);
    REQUIRE(slice_equals(buffer_slice(&on_one_thread), buffer_slice(&on_two_threads)));
    buffer_release(&on_one_thread);
    buffer_release(&on_two_threads);
}
