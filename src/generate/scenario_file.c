#include "generate/scenario_file.h"

#include "base/disk/files.h"
#include "base/disk/output.h"
#include "base/text/escape.h"
#include "map/map_file.h"

#include <inttypes.h>

/* The preprocessor acts on { and << even between quotes, so each of those characters is put between
 * << and >>, where it acts on nothing. */
static void add_key(struct buffer *out, const char *key, const struct buffer *value)
{
    buffer_printf(out, "    %s=\"", key);
    for (size_t i = 0; i < value->size; i++) {
        char c = value->data[i];
        if (c == '{' || c == '<')
            buffer_printf(out, "\" + <<%c>> + \"", c);
        else if (c == '"')
            buffer_add_text(out, "\"\"");
        else
            buffer_add_char(out, c);
    }
    buffer_add_text(out, "\"\n");
    out->failed |= value->failed;
}

static struct slice stem_of(const char *path)
{
    struct slice name = slice_of(path_base_name(path));
    const char *dot = slice_find_last(name, '.');
    return dot ? slice_between(name.data, dot) : name;
}

/* With the seed, files of one name, or of names in another script, still get different ids. */
static void add_id(struct buffer *out, struct slice stem, uint64_t seed)
{
    buffer_add_text(out, "    id=");
    for (size_t i = 0; i < stem.size; i++) {
        char c = stem.data[i];
        bool is_plain = is_digit(c) || is_letter(c);
        buffer_add_char(out, (char)(is_plain ? c : '_'));
    }
    buffer_printf(out, "_seed_%" PRIu64 "\n", seed);
}

static void add_heading(struct buffer *out, const struct world_options *options, struct slice stem)
{
    add_id(out, stem, options->seed);
    struct buffer name = {0};
    buffer_printf(&name, "%dp — ", options->players);
    escape_terminal(&name, stem);
    add_key(out, "name", &name);
    buffer_release(&name);
    buffer_printf(out,
                  "    description=\"A %d x %d map that terrac generated from the seed %" PRIu64
                  ".%s\"\n",
                  options->width, options->height, options->seed,
                  options->fair ? " Each side reaches the same number of villages first." : "");
}

static void add_map(struct buffer *out, const struct map *map)
{
    struct buffer rows = {0};
    map_format(map, &rows);
    add_key(out, "map_data", &rows);
    buffer_release(&rows);
}

static void add_side(struct buffer *out, int side)
{
    buffer_printf(out,
                  "\n    [side]\n"
                  "        side=%d\n"
                  "        team_name=%d\n"
                  "        controller=human\n"
                  "        canrecruit=yes\n"
                  "        fog=yes\n"
                  "    [/side]\n",
                  side, side);
}

bool world_write_scenario(const struct feature_map *world, const struct map *map, const char *path,
                          const struct reporter *reporter)
{
    struct buffer text = {0};
    buffer_add_text(&text, "[multiplayer]\n");
    add_heading(&text, &world->options, stem_of(path));
    add_map(&text, map);
    /* The game has these macros, and the bundle does not. */
    buffer_add_text(&text, "    random_start_time=no\n"
                           "#ifdef DEFAULT_SCHEDULE\n"
                           "    {DEFAULT_SCHEDULE}\n"
                           "#endif\n"
                           "#ifdef DEFAULT_MUSIC_PLAYLIST\n"
                           "    {DEFAULT_MUSIC_PLAYLIST}\n"
                           "#endif\n");
    for (int side = 1; side <= world->options.players; side++)
        add_side(&text, side);
    buffer_add_text(&text, "[/multiplayer]\n");
    bool written = output_save(path, &text, reporter);
    buffer_release(&text);
    return written;
}
