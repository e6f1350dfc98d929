#include "rules/tables/depfile.h"

static bool add_word(struct buffer *out, const char *path, bool is_target,
                     const struct reporter *reporter)
{
    if (strpbrk(path, "\n\r\t;=|\\"))
        return report_error(reporter, IN_FILE(path), CODE_BAD_DEPFILE,
                            "a depfile cannot name a path that has a line break, a tab, a "
                            "backslash or one of ;=|");
    for (; *path; path++) {
        if (strchr(" #:*?[", *path) || (is_target && *path == '%'))
            buffer_add_char(out, '\\');
        if (*path == '$')
            buffer_add_char(out, '$');
        buffer_add_char(out, *path);
    }
    return true;
}

/* What was looked for in vain can only appear by a change to the nearest folder that exists. */
static bool add_nearest_existing(struct names *paths, const char *path)
{
    struct buffer nearest = {0};
    buffer_add_text(&nearest, path);
    while (!nearest.failed && os_status(buffer_text(&nearest)).error) {
        const char *slash = slice_find_last(buffer_slice(&nearest), '/');
        if (!slash || slash == nearest.data)
            break;
        nearest.size = (size_t)(slash - nearest.data);
    }
    bool added = !nearest.failed && names_intern(paths, buffer_slice(&nearest)) != NO_NAME;
    buffer_release(&nearest);
    return added;
}

static bool collect_paths(struct names *paths, const struct ruleset *set,
                          const struct used_images *copied)
{
    for (size_t i = 0; i < set->inputs.count; i++)
        if (!add_nearest_existing(paths, ruleset_text(set, set->inputs.items[i].path)))
            return false;
    for (size_t i = 0; copied && i < copied->files.count; i++) {
        const char *path = copied->files.items[i].path;
        if (path && names_intern(paths, slice_of(path)) == NO_NAME)
            return false;
    }
    return true;
}

bool depfile_format(struct buffer *out, const char *const *targets, const struct ruleset *set,
                    const struct used_images *copied, const struct reporter *reporter)
{
    struct names paths = {0};
    bool added = collect_paths(&paths, set, copied) || report_no_memory(reporter);
    for (size_t i = 0; added && targets[i]; i++) {
        added = add_word(out, targets[i], true, reporter);
        buffer_add_char(out, targets[i + 1] ? ' ' : ':');
    }
    for (uint32_t i = 0; added && i < names_count(&paths); i++) {
        buffer_add_text(out, " \\\n  ");
        added = add_word(out, names_text(&paths, i), false, reporter);
    }
    buffer_add_text(out, "\n\n");
    /* An empty rule for each lets make go on when one has been deleted. */
    for (uint32_t i = 0; added && i < names_count(&paths); i++) {
        added = add_word(out, names_text(&paths, i), true, reporter);
        buffer_add_text(out, ":\n");
    }
    names_release(&paths);
    return added && (!out->failed || report_no_memory(reporter));
}
