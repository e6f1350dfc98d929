#include "render/export/gallery/card.h"

#include "render/export/names.h"

#include <stdio.h>

enum { LONGEST_PART_BYTES = 80 };

struct card_details card_details(const struct card *card)
{
    struct card_details details;
    int used = snprintf(details.text, sizeof details.text, "%d × %d", card->columns, card->rows);
    if (card->player_count)
        snprintf(details.text + used, sizeof details.text - (size_t)used, " · %d player%s",
                 card->player_count, PLURAL_S(card->player_count));
    return details;
}

struct card_path card_path(const struct card *card, const char *name)
{
    struct card_path path;
    snprintf(path.text, sizeof path.text, GALLERY_MAPS "/%s/%s", card->folder, name);
    return path;
}

const char *card_picture_name(enum picture_format format)
{
    static const char *const names[] = {[FORMAT_PNG] = "picture.png",
                                        [FORMAT_JPEG] = "picture.jpg",
                                        [FORMAT_WEBP] = "picture.webp"};
    return names[format];
}

static void add_safe_part(struct buffer *path, const char *text)
{
    for (size_t i = 0; text[i] && i < LONGEST_PART_BYTES; i++) {
        char letter = to_lower(text[i]);
        bool is_safe = (letter >= 'a' && letter <= 'z') || is_digit(letter) || letter == '-';
        buffer_append(path, is_safe ? &text[i] : "_", 1);
    }
}

/* Windows keeps these names for devices, and a gallery may be copied there. */
static bool is_device_name(const char *name)
{
    static const char *const names[] = {"aux", "con", "nul", "prn", "com", "lpt"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool has_digit = i >= 4;
        if (strlen(name) == 3U + has_digit && (!has_digit || is_digit(name[3])) &&
            slice_is_in_any_case((struct slice){name, 3}, names[i]))
            return true;
    }
    return false;
}

bool cards_name_folders(struct card *cards, size_t count, struct arena *arena)
{
    const char **paths = arena_calloc(arena, count, sizeof *paths);
    for (size_t i = 0; paths && i < count; i++) {
        struct buffer path = {0};
        add_safe_part(&path, cards[i].campaign ? cards[i].campaign : "");
        buffer_add_char(&path, '/');
        add_safe_part(&path, cards[i].id);
        buffer_add_text(&path, is_device_name(cards[i].id) ? "_" : "");
        paths[i] = path.failed ? NULL : arena_string(arena, buffer_slice(&path));
        paths = paths[i] ? paths : NULL;
        buffer_release(&path);
    }
    const struct picture_name *names = paths ? names_for_maps(paths, count, arena) : NULL;
    for (size_t i = 0; names && i < count; i++)
        cards[i].folder = names[i].text;
    return names != NULL;
}
