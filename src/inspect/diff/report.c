#include "inspect/diff/report.h"

#include "inspect/prose.h"
#include "inspect/resolve.h"
#include "inspect/rule_names.h"

enum { EDITS_NAMED = 20, HEXES_NAMED = 120, HEXES_IN_LINE = 12 };

static const char *const kind_names[RULE_CHANGE_KINDS] = {"removed", "added", "moved"};

static bool share_a_call(const struct ruleset *set, uint32_t a, uint32_t b)
{
    return a == NONE || b == NONE ? a == b : rule_call(set, a) == rule_call(set, b);
}

static bool share_a_line(const struct rules_diff *diff, struct rule_change a, struct rule_change b)
{
    return share_a_call(diff->old_set, a.old_rule, b.old_rule) &&
           share_a_call(diff->new_set, a.new_rule, b.new_rule) &&
           !a.missing_file == !b.missing_file;
}

static void add_place(struct buffer *out, const struct ruleset *set, uint32_t rule, bool with_macro)
{
    uint32_t call = rule_call(set, rule);
    struct origin at = place_line(set, call);
    const char *macro = with_macro ? place_macro(set, call, set->rules.items[rule].place) : "";
    if (call == NONE)
        buffer_add_text(out, "the built-in rule");
    else
        prose_add(out, "%s:%u%s%s", at.file, at.line, macro[0] ? " " : "", macro);
}

static void add_change(struct buffer *out, const struct rules_diff *diff, size_t kind,
                       struct rule_change change, size_t count)
{
    const struct ruleset *set = kind == RULE_REMOVED ? diff->old_set : diff->new_set;
    uint32_t rule = kind == RULE_REMOVED ? change.old_rule : change.new_rule;
    struct label image = rule_image_label(set, rule);
    buffer_printf(out, "%-8s", kind_names[kind]);
    add_place(out, set, rule, true);
    buffer_printf(out, ": %zu rule%s", count, PLURAL_S(count));
    if (change.missing_file)
        prose_add(out, ", now dropped for lack of %s",
                  ruleset_text(diff->new_set, change.missing_file));
    else if (image.text[0])
        prose_add(out, "%s with %s", count == 1 ? "" : ", the first", image.text);
    if (kind == RULE_MOVED) {
        int32_t before = diff->old_set->rules.items[change.old_rule].precedence;
        int32_t after = set->rules.items[rule].precedence;
        buffer_add_text(out, ", from ");
        add_place(out, diff->old_set, change.old_rule, false);
        if (before != after)
            buffer_printf(out, " (precedence %d, now %d)", before, after);
    }
    buffer_add_char(out, '\n');
}

void rules_diff_to_text(struct buffer *out, const struct rules_diff *diff)
{
    for (size_t kind = 0; kind < RULE_CHANGE_KINDS; kind++) {
        const struct rule_change *changes = diff->changes[kind].items;
        for (size_t first = 0, end = 0; first < diff->changes[kind].count; first = end) {
            while (end < diff->changes[kind].count &&
                   share_a_line(diff, changes[first], changes[end]))
                end++;
            add_change(out, diff, kind, changes[first], end - first);
        }
    }
    buffer_printf(out, "rules: %zu removed, %zu added, %zu moved\n",
                  diff->changes[RULE_REMOVED].count, diff->changes[RULE_ADDED].count,
                  diff->changes[RULE_MOVED].count);
    buffer_add_text(out, diff->types_differ ? "the terrain types differ\n" : "");
    buffer_add_text(out, diff->times_differ ? "the times of day differ\n" : "");
    buffer_add_text(out, diff->colours_differ ? "the named colours differ\n" : "");
    if (diff->releases_differ)
        buffer_printf(out, "the old tables follow Wesnoth %s, and the new ones %s\n",
                      release_name(diff->old_set->facts.release),
                      release_name(diff->new_set->facts.release));
}

void rules_diff_to_json(struct json *json, const struct rules_diff *diff)
{
    for (size_t kind = 0; kind < RULE_CHANGE_KINDS; kind++) {
        json_open(json, kind_names[kind], '[');
        for (size_t i = 0; i < diff->changes[kind].count; i++) {
            struct rule_change change = diff->changes[kind].items[i];
            json_open(json, NULL, '{');
            rule_to_json(json, "old", diff->old_set, change.old_rule);
            rule_to_json(json, "new", diff->new_set, change.new_rule);
            if (change.missing_file)
                json_string(json, "missing_file", ruleset_text(diff->new_set, change.missing_file));
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_bool(json, "types_differ", diff->types_differ);
    json_bool(json, "times_differ", diff->times_differ);
    json_bool(json, "colours_differ", diff->colours_differ);
    json_bool(json, "releases_differ", diff->releases_differ);
}

/* The next changed hex after `hex`, row by row. Start at -1,0. */
static bool next_changed(const struct hexes_diff *diff, struct hex *hex)
{
    for (hex->x++; hex->y < diff->height; hex->y++, hex->x = 0)
        for (; hex->x < diff->width; hex->x++)
            if (hexes_diff_at(diff, *hex))
                return true;
    return false;
}

static void add_edit(struct buffer *out, const struct hexes_diff *diff, struct hex hex)
{
    struct terrain_text before = terrain_format(map_get(diff->old_scene->match->map, hex));
    struct terrain_text after = terrain_format(map_get(diff->new_scene->match->map, hex));
    unsigned changes = hexes_diff_at(diff, hex);
    buffer_printf(out, "  %d,%d ", hex.x, hex.y);
    if (changes & CHANGED_TERRAIN)
        buffer_printf(out, "%s -> %s%s", before.text[0] ? before.text : "(none)",
                      after.text[0] ? after.text : "(none)", changes & CHANGED_LABELS ? ", " : "");
    buffer_add_text(out, changes & CHANGED_LABELS ? "gains or loses a start or a label\n" : "\n");
}

void hexes_diff_to_text(struct buffer *out, const struct hexes_diff *diff, const char *name)
{
    const struct map *before = diff->old_scene->match->map;
    const struct map *after = diff->new_scene->match->map;
    prose_line(out, "%s: %zu %s", name, diff->changed_count,
               diff->changed_count == 1 ? "hex changes" : "hexes change");
    if (before->width != after->width || before->height != after->height)
        buffer_printf(out, "  size %dx%d -> %dx%d, with the border\n", before->width,
                      before->height, after->width, after->height);
    size_t edits = 0;
    for (struct hex hex = {-1, 0}; edits < EDITS_NAMED && next_changed(diff, &hex);) {
        if (hexes_diff_at(diff, hex) == CHANGED_PIXELS)
            continue;
        add_edit(out, diff, hex);
        edits++;
    }
    size_t redrawn = 0;
    for (struct hex hex = {-1, 0}; redrawn < HEXES_NAMED && next_changed(diff, &hex);) {
        if (hexes_diff_at(diff, hex) != CHANGED_PIXELS)
            continue;
        if (redrawn % HEXES_IN_LINE == 0)
            buffer_add_text(out, redrawn ? "\n          " : "  redrawn:");
        buffer_printf(out, " %d,%d", hex.x, hex.y);
        redrawn++;
    }
    buffer_add_text(out, redrawn ? "\n" : "");
    if (edits + redrawn < diff->changed_count)
        buffer_printf(out, "  and %zu more, which --json lists\n",
                      diff->changed_count - edits - redrawn);
}

static bool add_side(struct json *json, const char *key, const struct scene *scene, struct hex hex,
                     shown_images *stack, const struct reporter *reporter)
{
    if (!map_contains(scene->match->map, hex)) {
        json_string(json, key, NULL);
        return true;
    }
    stack->count = 0;
    if (!scene_stack(scene, hex, STACK_WHOLE, stack, reporter))
        return false;
    json_open(json, key, '{');
    json_string(json, "terrain", terrain_format(map_get(scene->match->map, hex)).text);
    stack_to_json(json, scene->match->set, stack);
    json_close(json, '}');
    return true;
}

bool hexes_diff_to_json(struct json *json, const struct hexes_diff *diff, struct output *output,
                        const struct reporter *reporter)
{
    shown_images stack = {0};
    bool written = true;
    json_integer(json, "count", (int64_t)diff->changed_count);
    json_open(json, "hexes", '[');
    for (struct hex hex = {-1, 0}; written && next_changed(diff, &hex);) {
        json_open(json, NULL, '{');
        json_integer(json, "x", hex.x);
        json_integer(json, "y", hex.y);
        json_bool(json, "pixels_differ", hexes_diff_at(diff, hex) & CHANGED_PIXELS);
        json_bool(json, "labels_differ", hexes_diff_at(diff, hex) & CHANGED_LABELS);
        written = add_side(json, "old", diff->old_scene, hex, &stack, reporter) &&
                  add_side(json, "new", diff->new_scene, hex, &stack, reporter);
        json_close(json, '}');
        written =
            written && (json->out->size < OUTPUT_CHUNK_BYTES || output_drain(output, json->out));
    }
    json_close(json, ']');
    free(stack.items);
    return written;
}
