#include "author/home.h"

#include "base/disk/files.h"
#include "base/limits.h"
#include "base/text/escape.h"
#include "base/text/lines.h"
#include "rules/load/addons/addon_name.h"

#include <stdio.h>

extern const char new_main_cfg[], new_trials_cfg[];

/* As in those two templates. */
#define TERRAINS_MARK "} # terrac new adds each terrain to this folder"
#define TRIALS_MARK "{./trials} # terrac new adds a scenario"

bool is_plain_wml_text(const char *text)
{
    for (struct slice rest = slice_of(text); rest.size;) {
        uint32_t character;
        size_t bytes = utf8_decode(rest, &character);
        if (!bytes || character < ' ' || strchr("\"{}<>#$\\", rest.data[0]))
            return false;
        rest = slice_from(rest, bytes);
    }
    return true;
}

bool home_has(const struct home *home, const char *name)
{
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", home->folder, name);
    return os_link_status(path).kind != OS_NOTHING;
}

/* NULL when memory runs out. */
static const char *find_name(const struct home *home, struct arena *arena)
{
    const char *real = path_resolve(arena, home->folder);
    if (!real)
        return errno == ENOMEM ? NULL : path_base_name(home->folder);
    bool is_installed = slice_ends_with(path_folder(real), "/add-ons");
    return home->has_main ? addon_own_name(arena, real, path_base_name(real), is_installed)
                          : path_base_name(real);
}

/* The folder that an earlier run made _main.cfg include; empty if there is none. */
static struct slice find_included(struct slice text)
{
    char end = line_end_of(text);
    for (struct slice line; slice_next_item(&text, end, &line);) {
        const char *mark = slice_find(line, TERRAINS_MARK);
        if (mark && slice_starts_with(line, "{./") && !slice_find(line, ".."))
            return slice_between(line.data + strlen("{./"), mark);
    }
    return SLICE("");
}

/* A folder of the author's own may be included in any way, so it is left alone. */
static const char *choose_terrains(struct home *home, struct arena *arena)
{
    struct slice included = find_included(buffer_slice(&home->main_text));
    home->includes_terrains = included.size;
    if (home->includes_terrains)
        return arena_string(arena, included);
    const char *name = "terrains";
    for (int number = 2; name && home_has(home, name); number++)
        name = arena_printf(arena, "terrains-%d", number);
    return name;
}

bool home_study(struct home *home, const char *folder, struct arena *arena,
                const struct reporter *reporter)
{
    struct slice trimmed = slice_of(folder);
    while (trimmed.size > 1 && slice_ends_with(trimmed, "/"))
        trimmed.size--;
    *home = (struct home){.folder = arena_string(arena, trimmed)};
    if (!home->folder || !(home->main_path = path_in_folder(arena, home->folder, "_main", "cfg")))
        return report_no_memory(reporter);
    home->has_main = home_has(home, "_main.cfg");
    int error = home->has_main ? file_peek(home->main_path, LIMIT_FILE_BYTES, &home->main_text) : 0;
    if (error)
        return file_report(home->main_path, error, reporter);
    home->has_trials = home->has_main ? slice_find(buffer_slice(&home->main_text), TRIALS_MARK) != 0
                                      : !home_has(home, "trials");
    if (!(home->name = find_name(home, arena)) || !(home->terrains = choose_terrains(home, arena)))
        return report_no_memory(reporter);
    return (home->name[0] && is_plain_wml_text(home->name) && !strstr(home->name, "..")) ||
           report_error(reporter, NULL, CODE_USAGE,
                        "'%s' cannot be an add-on's name; use letters, digits, - and _",
                        home->name);
}

void home_release(struct home *home)
{
    buffer_release(&home->main_text);
}

/* A single LF in a file whose lines end with CR would make all the rest one line. */
static const char *line_end_in(struct slice text)
{
    if (slice_find(text, "\r\n"))
        return "\r\n";
    return slice_find(text, "\r") && line_end_of(text) == '\r' ? "\r" : "\n";
}

void home_extend_main(struct home *home, const struct template_slot *slots)
{
    struct slice earlier = buffer_slice(&home->main_text);
    const char *line_end = line_end_in(earlier);
    struct buffer lines = {0};
    if (earlier.size)
        buffer_add_text(&lines, slice_ends_with(earlier, line_end) ? "\n" : "\n\n");
    template_fill(&lines, new_main_cfg, slots);
    if (home->has_trials && !home->has_main)
        buffer_add_text(&lines, new_trials_cfg);
    template_fill(&home->main_text, buffer_text(&lines),
                  (struct template_slot[]){{"\n", line_end}, {0}});
    home->main_text.failed |= lines.failed;
    buffer_release(&lines);
}
