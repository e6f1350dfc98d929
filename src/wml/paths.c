#include "wml/paths.h"

static bool is_refused_name(struct slice name)
{
    static const char *const endings[] = {"~",        "-bak", ".bat", ".cmd", ".com",    ".exe",
                                          ".ign",     ".ini", ".js",  ".o",   ".pbl",    ".scr",
                                          ".project", ".sh",  ".swp", ".vbs", ".wesnoth"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (slice_ends_with(name, endings[i]))
            return true;
    return slice_is(name, "_info.cfg") || slice_is(name, "Thumbs.db") ||
           (name.size > 1 && slice_starts_with(name, "#") && slice_ends_with(name, "#"));
}

const char *wml_path_refusal(struct slice path)
{
    if (!path.size || memchr(path.data, '\0', path.size))
        return "is no path";
    if (slice_find(path, ".."))
        return "holds '..'";
    if (slice_find(path, "\\"))
        return "holds a backslash";
    struct slice part = {0};
    while (slice_split(&path, '/', &part))
        if (slice_is(part, "__MACOSX") || (part.size > 1 && part.data[0] == '.'))
            return "has a hidden part";
    return is_refused_name(part) ? "names a kind of file that is never included" : NULL;
}

/* Cuts off the next part other than ".". Gives an empty one when none is left. */
static struct slice take_part(struct slice *path)
{
    for (struct slice part; slice_split(path, '/', &part);)
        if (part.size && !slice_is(part, "."))
            return part;
    return (struct slice){0};
}

void wml_path_append(struct buffer *out, struct slice path)
{
    for (struct slice part; (part = take_part(&path)).size;) {
        if (out->size)
            buffer_add_char(out, '/');
        buffer_add_slice(out, part);
    }
}

struct slice wml_path_take_addon(struct slice *path)
{
    if (!slice_starts_with(*path, "~"))
        return (struct slice){0};
    *path = slice_from(*path, 1);
    return slice_is(take_part(path), "add-ons") ? take_part(path) : (struct slice){0};
}

bool wml_path_root(const struct wml_folders *folders, struct inputs *inputs, struct slice *path,
                   const struct wml_root **root)
{
    *root = slice_starts_with(*path, "~") ? NULL : folders->data;
    struct slice name = wml_path_take_addon(path);
    return !name.size || folders->find_addon(folders->context, inputs, name, root);
}

static int listed_rank(const char *name)
{
    return (strcmp(name, "_final.cfg") == 0) - (strcmp(name, "_initial.cfg") == 0);
}

int wml_compare_listed(const void *left, const void *right)
{
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    int order = listed_rank(a) - listed_rank(b);
    return order ? order : strcmp(a, b);
}
