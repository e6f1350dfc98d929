#include "render/art.h"

#include "base/hash.h"
#include "os/threads.h"
#include "render/scale/miniatures.h"
#include "render/sprite_source.h"
#include "rules/compile/rotation.h"

#include <stdatomic.h>

enum { PIECE_BUCKETS = 1 << 13 };

struct sprite_key {
    text_id path;
    struct tint tint;
    int32_t is_fitted;
};

/* One thread loads a sprite, and the others that want it wait. */
struct sprite_slot {
    struct sprite *sprite;
    bool is_loading;
};

struct piece_key {
    struct sprite_key sprite;
    int32_t is_cut, left_px, top_px, center_x, center_y;
};

struct piece_entry {
    struct piece_key key;
    struct piece piece;
    struct piece_entry *next;
};

struct art {
    const struct ruleset *set;
    const struct kernels *kernels;
    struct image_loader *loader;
    struct sprite_source source;
    struct miniatures *miniatures;
    unsigned threads;
    bool fits_tile_images;
    _Atomic uint32_t *tile_spills; /* by tile: a width, and a height in the upper half */
    /* A hash table. Entries are only ever added, at the front of a chain, so reading needs no lock.
     */
    _Atomic(struct piece_entry *) buckets[PIECE_BUCKETS];

    os_mutex lock; /* for all below */
    os_condition sprite_loaded;
    struct names loose_paths; /* numbered on from the rule set's texts */
    struct names sprite_keys;
    ARRAY(struct sprite_slot) sprites;
    struct arena arena;
    size_t sprite_bytes;
    uint32_t piece_count;
    bool knows_background;
    struct bitmap background;
};

struct art *art_new(const struct ruleset *set, const struct reporter *reporter)
{
    struct art *art = calloc(1, sizeof *art);
    if (art) {
        art->set = set;
        art->threads = 1;
        art->fits_tile_images = ruleset_has(set, TILE_IMAGES_ARE_FITTED);
        art->tile_spills = calloc(set->tiles.count + 1, sizeof *art->tile_spills);
        art->knows_background = ruleset_has(set, CANVAS_STARTS_BLACK);
        art->kernels = kernels_select();
        art->loader = image_loader_new(&set->image_sources);
        art->source = (struct sprite_source){art->loader, art->kernels, .lock = OS_MUTEX_INIT};
        art->lock = (os_mutex)OS_MUTEX_INIT;
        art->sprite_loaded = (os_condition)OS_CONDITION_INIT;
        art->miniatures = miniatures_new();
        if (art->loader && art->miniatures && art->tile_spills)
            return art;
    }
    art_free(art);
    report_no_memory(reporter);
    return NULL;
}

void art_free(struct art *art)
{
    if (!art)
        return;
    for (size_t i = 0; i < art->sprites.count; i++)
        free(art->sprites.items[i].sprite);
    free(art->sprites.items);
    miniatures_free(art->miniatures);
    free(art->tile_spills);
    names_release(&art->sprite_keys);
    names_release(&art->loose_paths);
    arena_release(&art->arena);
    bitmap_release(&art->background);
    sprite_source_release(&art->source);
    image_loader_free(art->loader);
    free(art);
}

void art_set_threads(struct art *art, unsigned threads)
{
    art->threads = threads;
}

void art_use_cache(struct art *art)
{
    art->source.may_open_shelf = true;
}

struct miniatures *art_miniatures(const struct art *art)
{
    return art->miniatures;
}

unsigned art_threads(const struct art *art)
{
    return art->threads;
}

static struct sprite *load_sprite(struct art *art, struct sprite_key key, const char *path,
                                  const struct origin *at, const struct reporter *reporter)
{
    struct sprite *sprite = sprite_load(&art->source, path, key.is_fitted, at, reporter);
    if (!sprite)
        return NULL;
    struct tint tint = key.tint;
    if ((tint.red || tint.green || tint.blue) && !strstr(path, "NO_TOD_SHIFT()"))
        art->kernels->shift_colour(sprite->pixels, sprite->pixel_count, tint.red, tint.green,
                                   tint.blue);
    return sprite;
}

/* Waits while another thread loads the sprite. If it is then still NULL, the caller must load it.
 */
static uint32_t claim_sprite(struct art *art, struct sprite_key key, const struct sprite **sprite)
{
    os_mutex_lock(&art->lock);
    uint32_t number =
        ARRAY_RESERVE(&art->sprites, 1)
            ? names_intern(&art->sprite_keys, (struct slice){(const char *)&key, sizeof key})
            : NO_NAME;
    if (number == art->sprites.count)
        art->sprites.items[art->sprites.count++] = (struct sprite_slot){0};
    if (number != NO_NAME) {
        while (art->sprites.items[number].is_loading)
            os_condition_wait(&art->sprite_loaded, &art->lock);
        *sprite = art->sprites.items[number].sprite;
        art->sprites.items[number].is_loading = !*sprite;
    }
    os_mutex_unlock(&art->lock);
    return number;
}

/* The image is a rule's, which is written at `place`, unless it is `loose`. */
static const struct sprite *find_sprite(struct art *art, struct sprite_key key, uint32_t place,
                                        const struct loose_image *loose,
                                        const struct reporter *reporter)
{
    const struct sprite *known = NULL;
    uint32_t number = claim_sprite(art, key, &known);
    if (number == NO_NAME)
        report_no_memory(reporter);
    if (number == NO_NAME || known)
        return known;
    struct origin_chain chain;
    const struct origin *at = loose ? loose->at : ruleset_origin(art->set, place, &chain);
    const char *path = loose ? loose->path : ruleset_text(art->set, key.path);
    struct sprite *sprite = load_sprite(art, key, path, at, reporter);

    os_mutex_lock(&art->lock);
    size_t bytes =
        art->sprite_bytes + (sprite ? sprite_bytes(sprite->height, sprite->pixel_count) : 0);
    bool fits = bytes <= LIMIT_DECODED_BYTES;
    art->sprites.items[number] = (struct sprite_slot){fits ? sprite : NULL, false};
    art->sprite_bytes = fits ? bytes : art->sprite_bytes;
    os_condition_wake_all(&art->sprite_loaded);
    os_mutex_unlock(&art->lock);
    if (fits)
        return sprite;
    free(sprite);
    report_error(reporter, at, CODE_LIMIT,
                 "the images that are drawn take more than the limit of %d MiB once decoded",
                 LIMIT_DECODED_BYTES / MEBIBYTE);
    return NULL;
}

static struct rect window_of(const struct piece_key *key, const struct sprite *sprite)
{
    if (!key->is_cut)
        return (struct rect){0, 0, sprite->width, sprite->height};
    struct rect window = {key->left_px, key->top_px, HEX_SIZE_PX, HEX_SIZE_PX};
    if (key->center_x >= 0) {
        window.x += sprite->width / 2 - key->center_x;
        window.y += sprite->height / 2 - key->center_y;
    }
    return window;
}

static const struct piece *find_in_chain(const struct piece_entry *entry,
                                         const struct piece_key *key)
{
    while (entry && memcmp(&entry->key, key, sizeof *key) != 0)
        entry = entry->next;
    return entry ? &entry->piece : NULL;
}

static const struct piece *store_piece(struct art *art, _Atomic(struct piece_entry *) *bucket,
                                       struct piece_entry entry)
{
    os_mutex_lock(&art->lock);
    entry.next = atomic_load(bucket);
    const struct piece *piece = find_in_chain(entry.next, &entry.key);
    struct piece_entry *stored = piece ? NULL : arena_copy(&art->arena, &entry, sizeof entry);
    if (stored) {
        stored->piece.number = art->piece_count++;
        atomic_store(bucket, stored);
        piece = &stored->piece;
    }
    os_mutex_unlock(&art->lock);
    return piece;
}

/* Either `tile` or `loose` asks for it. */
static inline const struct piece *find_piece(struct art *art, struct piece_key key,
                                             const struct rule_tile *tile,
                                             const struct loose_image *loose,
                                             const struct reporter *reporter)
{
    _Atomic(struct piece_entry *) *bucket =
        &art->buckets[hash_bytes(&key, sizeof key, 0) % PIECE_BUCKETS];
    const struct piece *piece = find_in_chain(atomic_load(bucket), &key);
    if (piece)
        return piece;
    const struct sprite *sprite = find_sprite(
        art, key.sprite, tile ? art->set->rules.items[tile->rule].place : NONE, loose, reporter);
    if (!sprite)
        return NULL;
    piece = store_piece(
        art, bucket,
        (struct piece_entry){key, piece_of(sprite, window_of(&key, sprite), art->kernels), NULL});
    if (!piece)
        report_no_memory(reporter);
    return piece;
}

const struct piece *art_piece(struct art *art, const struct rule_tile *tile,
                              const struct rule_image *image, text_id path, struct tint tint,
                              const struct reporter *reporter)
{
    struct piece_key key = {.sprite = {path, tint, !image->is_cut && art->fits_tile_images}};
    if (image->is_cut)
        key = (struct piece_key){key.sprite,
                                 true,
                                 offset_left_px(tile->offset),
                                 offset_top_px(tile->offset),
                                 image->center_x,
                                 image->center_y};
    return find_piece(art, key, tile, NULL, reporter);
}

const struct piece *art_loose_piece(struct art *art, struct loose_image image,
                                    const struct reporter *reporter)
{
    os_mutex_lock(&art->lock);
    uint32_t number = names_intern(&art->loose_paths, slice_of(image.path));
    os_mutex_unlock(&art->lock);
    if (number == NO_NAME) {
        report_no_memory(reporter);
        return NULL;
    }
    text_id path = (text_id)art->set->text_starts.count + number;
    return find_piece(art, (struct piece_key){.sprite = {path, image.tint, image.is_fitted}}, NULL,
                      &image, reporter);
}

struct image_loader *art_loader(const struct art *art)
{
    return art->loader;
}

void art_measure(struct art *art, text_id path, int *width, int *height)
{
    image_measure(art->loader, ruleset_text(art->set, path), width, height, NULL, NULL);
}

struct spill art_tile_spill(const struct art *art, uint32_t tile)
{
    uint32_t packed = atomic_load(&art->tile_spills[tile]);
    return (struct spill){(int)(packed & 0xFFFF), (int)(packed >> 16)};
}

void art_note_tile_spill(struct art *art, uint32_t tile, struct spill spill)
{
    os_mutex_lock(&art->lock);
    spill = spill_union(spill, art_tile_spill(art, tile));
    atomic_store(&art->tile_spills[tile], (uint32_t)(spill.width_px | spill.height_px << 16));
    os_mutex_unlock(&art->lock);
}

const struct bitmap *art_background(struct art *art, const struct reporter *reporter)
{
    os_mutex_lock(&art->lock);
    if (!art->knows_background) {
        struct bitmap image;
        enum image_result result = image_load(art->loader, BACKGROUND_PATH, &image, NULL, reporter);
        if (result == IMAGE_LOADED)
            art->background = image;
        art->knows_background = result != IMAGE_FAILED;
    }
    const struct bitmap *background = art->knows_background ? &art->background : NULL;
    os_mutex_unlock(&art->lock);
    return background;
}
