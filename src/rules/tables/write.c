/* Records refer to each other by name and never by number, so that one more rule changes only its
 * own lines. An attribute with its usual value is left out. */
#include "rules/tables/write.h"

#include "base/names.h"
#include "base/xml/writer.h"
#include "os/paths.h"
#include "rules/tables/format.h"

#include <inttypes.h>

struct writing {
    const struct ruleset *set;
    int version;
    struct xml_writer *xml;
    uint32_t checksum;
    struct buffer value;  /* of the next attribute; it also remembers any lack of memory */
    struct names folders; /* of this machine, which messages must not name */
    size_t longest_folder_bytes;
};

static void begin(struct writing *writing, const char *element)
{
    writing->checksum = tables_checksum_open(writing->checksum, element);
    xml_open(writing->xml, element);
}

static void end(struct writing *writing)
{
    writing->checksum = tables_checksum_close(writing->checksum);
    xml_close(writing->xml);
}

static void put_value(struct writing *writing, const char *name)
{
    writing->checksum =
        tables_checksum_attribute(writing->checksum, name, buffer_slice(&writing->value));
    xml_set(writing->xml, name, buffer_text(&writing->value));
    writing->value.size = 0;
}

static void put_slice(struct writing *writing, const char *name, struct slice text)
{
    tables_escape(&writing->value, text);
    if (text.size)
        put_value(writing, name);
}

static void put_text(struct writing *writing, const char *name, text_id text)
{
    put_slice(writing, name, ruleset_slice(writing->set, text));
}

static void put_number(struct writing *writing, const char *name, int64_t number)
{
    buffer_printf(&writing->value, "%" PRId64, number);
    put_value(writing, name);
}

static void put_unusual(struct writing *writing, const char *name, int64_t number, int64_t usual)
{
    if (number != usual)
        put_number(writing, name, number);
}

/* `texts` turns the numbers into texts, unless they are texts already. */
static void put_list(struct writing *writing, const char *name, struct span numbers,
                     const text_id *texts)
{
    FOR_EACH_IN (number, writing->set->numbers, numbers)
        tables_escape_item(&writing->value,
                           ruleset_slice(writing->set, texts ? texts[*number] : *number));
    if (numbers.count)
        put_value(writing, name);
}

/* `macro` is what is called there; NULL at the end of the chain. */
static void write_link(struct writing *writing, uint32_t number, const text_id *macro)
{
    const struct source_place *place = &writing->set->places.items[number];
    if (place->caller != NONE)
        write_link(writing, place->caller, &place->macro);
    begin(writing, macro ? "call" : "source");
    if (macro)
        put_text(writing, "macro", *macro);
    const char *file = ruleset_text(writing->set, writing->set->files.items[place->file].portable);
    put_slice(writing, "file", slice_of(os_root_bytes(file) ? path_base_name(file) : file));
    put_number(writing, "line", place->line);
    end(writing);
}

static void write_place(struct writing *writing, uint32_t place)
{
    if (place != NONE)
        write_link(writing, place, NULL);
}

static void write_roots(struct writing *writing, const packed_files *packed)
{
    const struct ruleset *set = writing->set;
    begin(writing, "roots");
    for (size_t i = 0; !packed && i < set->image_roots.count; i++) {
        begin(writing, "root");
        put_text(writing, "path", set->image_roots.items[i]);
        end(writing);
    }
    if (packed) {
        begin(writing, "root");
        put_slice(writing, "path", SLICE(IMAGES_IN_PACK));
        for (size_t i = 0; i < packed->count; i++) {
            begin(writing, "file");
            put_slice(writing, "path", slice_of(packed->items[i].path));
            put_number(writing, "crc", packed->items[i].crc);
            end(writing);
        }
        end(writing);
    }
    end(writing);
}

static void write_definitions(struct writing *writing)
{
    const struct ruleset *set = writing->set;
    begin(writing, "definitions");
    for (size_t i = 0; i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        struct terrain_text code = terrain_format(type->code);
        begin(writing, "type");
        put_slice(writing, "code", slice_of(code.text));
        put_text(writing, "id", type->id);
        put_text(writing, "name", type->name);
        write_place(writing, type->place);
        end(writing);
    }
    for (size_t i = 0; i < set->times.count; i++) {
        const struct schedule_time *time = &set->times.items[i];
        begin(writing, "time");
        put_text(writing, "id", time->id);
        put_unusual(writing, "red", time->red, 0);
        put_unusual(writing, "green", time->green, 0);
        put_unusual(writing, "blue", time->blue, 0);
        end(writing);
    }
    for (size_t i = 0; i < set->colours.count; i++) {
        const struct colour_list *colours = &set->colours.items[i];
        begin(writing, "colours");
        put_text(writing, "name", colours->name);
        put_unusual(writing, "range", colours->is_range, 0);
        if (writing->version > TABLES_FIRST_VERSION)
            put_unusual(writing, "side", colours->is_for_side, 0);
        put_text(writing, "list", colours->list);
        end(writing);
    }
    end(writing);
}

struct named_choices {
    struct slice name, variations;
    const struct rule_variant *variant;
};

typedef ARRAY(struct named_choices) choices_array;

static int compare_named_choices(const void *left, const void *right)
{
    const struct named_choices *a = left;
    const struct named_choices *b = right;
    int order = slice_compare(a->name, b->name);
    return order ? order : slice_compare(a->variations, b->variations);
}

static bool collect_choices(const struct ruleset *set, choices_array *all)
{
    bool *is_taken = calloc(set->variants.count + 1, sizeof *is_taken);
    bool collected = is_taken && ARRAY_RESERVE(all, set->variants.count);
    for (size_t i = 0; collected && i < set->images.count; i++) {
        FOR_EACH_IN (variant, set->variants, set->images.items[i].variants) {
            if (!is_taken[variant - set->variants.items])
                all->items[all->count++] =
                    (struct named_choices){ruleset_slice(set, variant->name),
                                           ruleset_slice(set, variant->variations), variant};
            is_taken[variant - set->variants.items] = true;
        }
    }
    free(is_taken);
    array_sort(all->items, all->count, sizeof *all->items, compare_named_choices);
    return collected;
}

static void put_variant_name(struct writing *writing, const struct rule_variant *variant)
{
    put_text(writing, "name", variant->name);
    put_text(writing, "variations", variant->variations);
}

static void write_choices(struct writing *writing, const struct rule_variant *variant)
{
    const struct ruleset *set = writing->set;
    begin(writing, "choices");
    put_variant_name(writing, variant);
    put_text(writing, "missing", variant->missing_file);
    FOR_EACH_IN (choice, set->choices, variant->choices) {
        begin(writing, "choice");
        FOR_EACH_IN (frame, set->frames, choice->frames) {
            begin(writing, "frame");
            put_text(writing, "path", frame->path);
            put_unusual(writing, "ms", frame->duration_ms, USUAL_FRAME_MS);
            end(writing);
        }
        end(writing);
    }
    end(writing);
}

static void write_art(struct writing *writing)
{
    choices_array all = {0};
    writing->value.failed |= !collect_choices(writing->set, &all);
    begin(writing, "art");
    for (size_t i = 0; i < all.count; i++)
        if (!i || compare_named_choices(&all.items[i - 1], &all.items[i]) != 0)
            write_choices(writing, all.items[i].variant);
    end(writing);
    free(all.items);
}

static void write_image(struct writing *writing, const struct rule_image *image)
{
    const struct ruleset *set = writing->set;
    begin(writing, "image");
    put_unusual(writing, "layer", image->layer, 0);
    put_unusual(writing, "base-x", image->base_x, USUAL_BASE_PX);
    put_unusual(writing, "base-y", image->base_y, USUAL_BASE_PX);
    put_unusual(writing, "cut", image->is_cut, 0);
    put_unusual(writing, "center-x", image->center_x, -1);
    put_unusual(writing, "center-y", image->center_y, -1);
    FOR_EACH_IN (variant, set->variants, image->variants) {
        begin(writing, "variant");
        put_variant_name(writing, variant);
        put_list(writing, "has", variant->has_flags, set->flags.items);
        put_list(writing, "times", variant->times, NULL);
        put_unusual(writing, "start", variant->random_start, START_ANYWHERE);
        end(writing);
    }
    end(writing);
}

static void write_tile(struct writing *writing, const struct rule_tile *tile, bool with_type)
{
    const struct ruleset *set = writing->set;
    begin(writing, "tile");
    put_number(writing, "x", tile->offset.x);
    put_number(writing, "y", tile->offset.y);
    if (with_type)
        put_text(writing, "type", set->type_lists.items[tile->type_list].text);
    put_list(writing, "has", tile->flags[FLAG_HAS], set->flags.items);
    put_list(writing, "no", tile->flags[FLAG_NO], set->flags.items);
    put_list(writing, "set", tile->flags[FLAG_SET], set->flags.items);
    put_unusual(writing, "no-draw", tile->no_draw, 0);
    FOR_EACH_IN (image, set->images, tile->images)
        write_image(writing, image);
    end(writing);
}

/* Most rotated copies are dropped. A tag's copies share their types, so those are not repeated. */
static void write_copy(struct writing *writing, const struct rule *rule, bool is_first)
{
    const struct ruleset *set = writing->set;
    begin(writing, rule_is_dropped(rule) ? "dropped" : "rule");
    put_unusual(writing, "rotation", rule->rotation, 0);
    if (rule_is_dropped(rule)) {
        put_variant_name(writing, &set->variants.items[rule->dropped_by]);
        put_text(writing, "missing", set->variants.items[rule->dropped_by].missing_file);
    } else {
        put_number(writing, "hash", rule->hash);
    }
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        write_tile(writing, tile, is_first || !rule_is_dropped(rule));
    end(writing);
}

static void write_rules(struct writing *writing)
{
    const struct ruleset *set = writing->set;
    begin(writing, "rules");
    put_number(writing, "tags", set->facts.tag_count);
    for (size_t i = 0; i < set->rules.count;) {
        const struct rule *first = &set->rules.items[i];
        begin(writing, "tag");
        put_unusual(writing, "built-in", first->group == GROUP_BUILT_IN, 0);
        put_unusual(writing, "precedence", first->precedence, 0);
        put_unusual(writing, "probability", first->probability, USUAL_PROBABILITY);
        put_unusual(writing, "mod-x", first->mod_x, 0);
        put_unusual(writing, "mod-y", first->mod_y, 0);
        put_unusual(writing, "x", first->only_at.x, 0);
        put_unusual(writing, "y", first->only_at.y, 0);
        write_place(writing, first->place);
        write_copy(writing, first, true);
        while (++i < set->rules.count && set->rules.items[i].place == first->place)
            write_copy(writing, &set->rules.items[i], false);
        end(writing);
    }
    end(writing);
}

static void add_folder(struct writing *writing, struct slice folder)
{
    writing->value.failed |= names_intern(&writing->folders, folder) == NO_NAME;
    if (folder.size > writing->longest_folder_bytes)
        writing->longest_folder_bytes = folder.size;
}

/* Messages spell a folder as the user did, which may be through a link, or in other capitals. */
static void list_folders(struct writing *writing)
{
    const struct ruleset *set = writing->set;
    for (size_t i = 0; i < set->open_folders.count; i++)
        add_folder(writing, ruleset_slice(set, set->open_folders.items[i]));
    for (size_t i = 0; i < set->files.count; i++) {
        struct slice folder = ruleset_typed_folder(set, &set->files.items[i], NULL);
        if (slice_ends_with(folder, "/") && (*folder.data == '/' || os_root_bytes(folder.data)))
            add_folder(writing, (struct slice){folder.data, folder.size - 1});
    }
}

/* The length of the longest of the load's folders that `text` starts with, and its slash. */
static size_t folder_prefix_bytes(const struct writing *writing, struct slice text)
{
    size_t longest = 0;
    for (size_t size = 1; size < text.size && size <= writing->longest_folder_bytes; size++)
        if (text.data[size] == '/' &&
            names_find(&writing->folders, (struct slice){text.data, size}) != NO_NAME)
            longest = size + 1;
    return longest;
}

/* A message may name a file by a path of this machine. */
static void put_message(struct writing *writing, struct slice message)
{
    size_t kept = 0;
    while (kept < message.size) {
        bool starts_path = !kept || strchr(" '(\"", message.data[kept - 1]);
        size_t cut = starts_path ? folder_prefix_bytes(writing, slice_from(message, kept)) : 0;
        if (cut) {
            tables_escape(&writing->value, (struct slice){message.data, kept});
            message = slice_from(message, kept + cut);
        }
        kept = cut ? 0 : kept + 1;
    }
    tables_escape(&writing->value, message);
    put_value(writing, "message");
}

static void write_notes(struct writing *writing)
{
    const struct ruleset *set = writing->set;
    if (set->notes.count)
        list_folders(writing);
    begin(writing, "notes");
    for (size_t i = 0; i < set->notes.count; i++) {
        const struct source_note *note = &set->notes.items[i];
        /* This note is about the folder of earlier tables, and says nothing of the rules. */
        if (note->code == CODE_UNUSED_IMAGE_ROOT)
            continue;
        begin(writing, "note");
        put_slice(writing, "code", slice_of(code_name(note->code)));
        put_unusual(writing, "warning", note->is_warning, 0);
        put_message(writing, ruleset_slice(set, note->message));
        write_place(writing, note->place);
        end(writing);
    }
    end(writing);
}

int tables_version_for(const struct ruleset *set)
{
    for (size_t i = 0; i < set->colours.count; i++) {
        const struct colour_list *colours = &set->colours.items[i];
        if (colours->is_range &&
            colours->is_for_side != tables_name_implies_side(ruleset_slice(set, colours->name)))
            return TABLES_VERSION;
    }
    return set->facts.release == RELEASE_1_16 ? TABLES_FIRST_VERSION : TABLES_VERSION;
}

bool tables_write(const struct ruleset *set, const packed_files *packed, struct output *output,
                  const struct reporter *reporter)
{
    struct writing writing = {set, tables_version_for(set),
                              .xml = xml_writer_new(output, reporter)};
    if (!writing.xml)
        return false;
    xml_comment(writing.xml, " Written by terrac compile. To change it, compile again. ");
    begin(&writing, TABLES_ELEMENT);
    put_number(&writing, "version", writing.version);
    if (writing.version > TABLES_FIRST_VERSION)
        put_slice(&writing, "release", slice_of(release_name(set->facts.release)));
    write_roots(&writing, packed);
    write_definitions(&writing);
    write_art(&writing);
    write_rules(&writing);
    write_notes(&writing);
    xml_open(writing.xml, "checksum");
    xml_set_integer(writing.xml, "value", writing.checksum);
    bool written =
        xml_writer_finish(writing.xml) && (!writing.value.failed || report_no_memory(reporter));
    buffer_release(&writing.value);
    names_release(&writing.folders);
    if (written && output_bytes_written(output) > LIMIT_FILE_BYTES)
        report_warning(reporter, NULL, CODE_LIMIT,
                       "these tables pass the limit of %d MiB for a file, so only other programs "
                       "can read them",
                       LIMIT_FILE_BYTES / MEBIBYTE);
    return written;
}
