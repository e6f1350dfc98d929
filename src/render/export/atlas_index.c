#include "render/export/atlas_index.h"

/* The words that an image is interned as. Two words for each frame follow them. */
enum { WORD_NAME, WORD_LAYER, WORD_IS_FOREGROUND, HEAD_WORDS };
enum { WORD_PIECE, WORD_DURATION_MS, FRAME_WORDS };

void atlas_index_release(struct atlas_index *index)
{
    buffer_release(&index->text);
    names_release(&index->pieces);
    names_release(&index->images);
    names_release(&index->image_names);
    free(index->draft.items);
    free(index->stack.items);
}

static void open_list(struct atlas_index *index, const char *key)
{
    json_start_line(&index->json);
    json_open(&index->json, key, '[');
}

/* Each record has a line of its own, for the sake of editors and of diff. */
static void open_record(struct atlas_index *index)
{
    json_start_line(&index->json);
    json_open(&index->json, NULL, '{');
}

static bool close_record(struct atlas_index *index)
{
    json_close(&index->json, '}');
    return (index->text.size < OUTPUT_CHUNK_BYTES && !index->text.failed) ||
           output_drain(index->output, &index->text);
}

void atlas_index_begin(struct atlas_index *index, int padding_px, const char *time)
{
    struct json *json = &index->json;
    json->out = &index->text;
    json_open(json, NULL, '{');
    json_string(json, "format", "terrac-atlas");
    json_integer(json, "version", ATLAS_INDEX_VERSION);
    json_integer(json, "padding", padding_px);
    json_string(json, "time", time);
    open_list(index, "maps");
}

static bool intern(struct atlas_index *index, struct names *names, const void *data, size_t bytes,
                   uint32_t *number)
{
    *number = names_intern(names, (struct slice){data, bytes});
    return *number != NO_NAME || report_no_memory(index->reporter);
}

/* A clear frame has no piece, and gets NONE. */
static bool number_piece(struct atlas_index *index, const struct scene *scene,
                         const struct shown_image *shown, uint32_t frame, uint32_t *number)
{
    struct atlas_piece piece;
    *number = NONE;
    return atlas_add_frame(index->atlas, scene, shown, frame, &piece, index->reporter) &&
           (piece.image == ATLAS_NO_IMAGE ||
            intern(index, &index->pieces, &piece, sizeof piece, number));
}

static bool number_image(struct atlas_index *index, const struct scene *scene,
                         const struct shown_image *shown, uint32_t *number)
{
    const struct ruleset *set = scene->match->set;
    const struct rule_frame *frames = &set->frames.items[shown->choice->frames.first];
    uint32_t count = choice_frames_shown(shown->choice);
    size_t word_count = HEAD_WORDS + (size_t)count * FRAME_WORDS;
    if (!ARRAY_RESERVE(&index->draft, word_count))
        return report_no_memory(index->reporter);
    uint32_t *words = index->draft.items;
    words[WORD_LAYER] = (uint32_t)shown->image->layer;
    words[WORD_IS_FOREGROUND] = image_is_foreground(shown->image);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *frame = words + HEAD_WORDS + (size_t)i * FRAME_WORDS;
        frame[WORD_DURATION_MS] = count > 1 ? frames[i].duration_ms : 0;
        if (!number_piece(index, scene, shown, i, &frame[WORD_PIECE]))
            return false;
    }
    const char *name = ruleset_text(set, frames->path);
    return intern(index, &index->image_names, name, strlen(name), &words[WORD_NAME]) &&
           intern(index, &index->images, words, word_count * sizeof *words, number);
}

static bool write_stack(struct atlas_index *index, const struct scene *scene, struct hex hex)
{
    struct json *json = &index->json;
    index->stack.count = 0;
    if (!scene_lasting_stack(scene, hex, &index->stack, index->reporter))
        return false;
    json_open(json, "stack", '[');
    for (size_t i = 0; i < index->stack.count; i++) {
        const struct shown_image *shown = &index->stack.items[i];
        uint32_t image;
        if (!number_image(index, scene, shown, &image))
            return false;
        json_open(json, NULL, '{');
        json_integer(json, "image", image);
        json_integer(json, "start_ms", shown->start_ms);
        json_close(json, '}');
    }
    json_close(json, ']');
    return true;
}

static bool write_hex(struct atlas_index *index, const struct scene *scene, struct hex hex)
{
    struct json *json = &index->json;
    open_record(index);
    json_integer(json, "x", hex.x);
    json_integer(json, "y", hex.y);
    json_string(json, "code", terrain_format(map_get(scene->match->map, hex)).text);
    json_integer(json, "left", hex_left_px(hex));
    json_integer(json, "top", hex_top_px(hex));
    return write_stack(index, scene, hex) && close_record(index);
}

/* In the game's order: row by row, and in each the high columns before the low ones. */
static bool write_hexes(struct atlas_index *index, const struct scene *scene)
{
    const struct map *map = scene->match->map;
    open_list(index, "hexes");
    for (int y = 0; y < map->height; y++)
        for (int parity = 1; parity >= 0; parity--)
            for (int x = parity; x < map->width; x += 2)
                if (!write_hex(index, scene, (struct hex){x, y}))
                    return false;
    json_close(&index->json, ']');
    return true;
}

static bool write_starts(struct atlas_index *index, const struct map *map)
{
    open_list(index, "starts");
    for (size_t i = 0; i < map->labels.count; i++) {
        const struct map_label *label = &map->labels.items[i];
        open_record(index);
        json_string(&index->json, "name", label->name);
        json_integer(&index->json, "x", label->hex.x);
        json_integer(&index->json, "y", label->hex.y);
        if (!close_record(index))
            return false;
    }
    json_close(&index->json, ']');
    return true;
}

static void describe_file(struct json *json, struct atlas_file file)
{
    json_string(json, "file", file.name);
    json_integer(json, "width", file.width);
    json_integer(json, "height", file.height);
}

bool atlas_index_add_map(struct atlas_index *index, const struct scene *scene, const char *name,
                         struct atlas_file backdrop)
{
    const struct map *map = scene->match->map;
    struct json *json = &index->json;
    open_record(index);
    json_string(json, "name", name);
    json_integer(json, "columns", map->width);
    json_integer(json, "rows", map->height);
    json_integer(json, "width", map_picture_width_px(map));
    json_integer(json, "height", map_picture_height_px(map));
    if (backdrop.name) {
        json_open(json, "backdrop", '{');
        describe_file(json, backdrop);
        json_close(json, '}');
    } else {
        json_string(json, "backdrop", NULL);
    }
    return write_starts(index, map) && write_hexes(index, scene) && close_record(index);
}

/* Interned bytes are not aligned. */
static uint32_t word_at(struct slice words, size_t at)
{
    uint32_t word;
    memcpy(&word, words.data + at * sizeof word, sizeof word);
    return word;
}

static bool write_image(struct atlas_index *index, struct slice words)
{
    struct json *json = &index->json;
    open_record(index);
    json_string(json, "name", names_text(&index->image_names, word_at(words, WORD_NAME)));
    json_integer(json, "layer", (int32_t)word_at(words, WORD_LAYER));
    json_bool(json, "foreground", word_at(words, WORD_IS_FOREGROUND));
    json_open(json, "frames", '[');
    for (size_t at = HEAD_WORDS; at < words.size / sizeof(uint32_t); at += FRAME_WORDS) {
        uint32_t piece = word_at(words, at + WORD_PIECE);
        json_open(json, NULL, '{');
        if (piece == NONE)
            json_string(json, "piece", NULL);
        else
            json_integer(json, "piece", piece);
        json_integer(json, "duration_ms", word_at(words, at + WORD_DURATION_MS));
        json_close(json, '}');
    }
    json_close(json, ']');
    return close_record(index);
}

static bool write_piece(struct atlas_index *index, struct slice bytes)
{
    struct json *json = &index->json;
    struct atlas_piece piece;
    memcpy(&piece, bytes.data, sizeof piece);
    struct atlas_place place = atlas_place(index->atlas, piece.image);
    open_record(index);
    json_integer(json, "sheet", place.sheet);
    json_integer(json, "x", place.area.x);
    json_integer(json, "y", place.area.y);
    json_integer(json, "width", place.area.width);
    json_integer(json, "height", place.area.height);
    json_integer(json, "left", piece.left_px);
    json_integer(json, "top", piece.top_px);
    return close_record(index);
}

static bool write_table(struct atlas_index *index, const char *key, const struct names *records,
                        bool (*write_record)(struct atlas_index *, struct slice))
{
    open_list(index, key);
    for (uint32_t i = 0; i < names_count(records); i++)
        if (!write_record(index, names_slice(records, i)))
            return false;
    json_close(&index->json, ']');
    return true;
}

bool atlas_index_end(struct atlas_index *index, const struct atlas_file *sheets)
{
    json_close(&index->json, ']');
    if (!write_table(index, "images", &index->images, write_image) ||
        !write_table(index, "pieces", &index->pieces, write_piece))
        return false;
    open_list(index, "sheets");
    for (uint32_t i = 0; i < atlas_sheet_count(index->atlas); i++) {
        open_record(index);
        describe_file(&index->json, sheets[i]);
        json_close(&index->json, '}');
    }
    buffer_add_text(&index->text, "]}\n");
    return output_drain(index->output, &index->text);
}
