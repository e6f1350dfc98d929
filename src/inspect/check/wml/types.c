/* The keys of [terrain_type] tags, and their codes. */
#include "image/finder.h"
#include "inspect/check/wml/walk.h"
#include "rules/lookup.h"

static const char *const text_keys[] = {"id",
                                        "name",
                                        "editor_name",
                                        "description",
                                        "help_topic_text",
                                        "string",
                                        "symbol_image",
                                        "editor_image",
                                        "icon_image",
                                        "editor_group",
                                        "default_base",
                                        "income_description",
                                        "income_description_ally",
                                        "income_description_enemy",
                                        "income_description_own",
                                        NULL};
static const char *const alias_keys[] = {"aliasof", "mvt_alias", "def_alias", "vision_alias", NULL};
static const char *const number_keys[] = {"unit_height_adjust", "submerge", "light", "max_light",
                                          "min_light",          "heals",    NULL};
static const char *const truth_keys[] = {
    "gives_income", "recruit_from",       "recruit_onto", "hidden",
    "hide_help",    "hide_if_impassable", "no_overlay",   NULL};

const char *const *const type_key_lists[] = {text_keys, alias_keys, number_keys, truth_keys, NULL};

struct type_search {
    const struct walk *walk;
    struct checker *checker;
    struct names groups; /* the ids of [editor_group] tags */
    struct names codes;
    ARRAY(const struct wml_tag *) firsts; /* beside those: the tag that counts */
};

static void warn(const struct type_search *search, struct spot spot, enum code code,
                 const char *message)
{
    walk_report(search->walk, spot, SEVERITY_WARNING, code, (struct flaw){.message = message});
}

/* Gives whether the key is known. */
static bool check_key_name(const struct type_search *search, struct spot spot)
{
    for (size_t i = 0; type_key_lists[i]; i++)
        if (is_among(spot.key->name, type_key_lists[i]))
            return true;
    struct suggestion suggestion = suggestion_for(spot.key->name);
    for (size_t i = 0; type_key_lists[i]; i++)
        for (const char *const *known = type_key_lists[i]; *known; known++)
            suggestion_offer(&suggestion, slice_of(*known));
    warn(search, spot, CODE_UNKNOWN_KEY,
         checker_printf(search->checker, "[terrain_type] has no key '%.*s', so it is ignored%s",
                        SLICE_ARGS(spot.key->name), suggestion_hint(&suggestion)));
    return false;
}

static void check_value(const struct type_search *search, struct spot spot)
{
    static const char *const truths[] = {"yes", "no", "true", "false", NULL};
    struct slice value = slice_trim(spot.key->value);
    double number;
    const char *wanted = NULL;
    if (is_among(spot.key->name, number_keys) && !slice_to_real(value, &number))
        wanted = "a number";
    if (is_among(spot.key->name, truth_keys) && !is_among(value, truths))
        wanted = "yes or no";
    if (wanted && value.size)
        warn(search, spot, CODE_BAD_VALUE,
             checker_printf(search->checker, "%.*s=%.*s is not %s, so the default is used",
                            SLICE_ARGS(spot.key->name), SLICE_ARGS(value), wanted));
}

static void check_named_types(const struct type_search *search, struct spot spot)
{
    static const char *const signs[] = {"+", "-", "_bas", NULL};
    struct checker *checker = search->checker;
    const char *where = checker_printf(checker, "in %.*s=, ", SLICE_ARGS(spot.key->name));
    struct slice item;
    for (struct slice rest = spot.key->value; slice_next_item(&rest, ',', &item);) {
        struct terrain code;
        if (slice_is(item, "_bas") && !slice_find(wml_value(spot.tag, "string"), "^") &&
            wml_key(spot.tag, "string"))
            warn(search, spot, CODE_BAD_VALUE,
                 checker_printf(checker,
                                "%s_bas stands for the base under an overlay, and this "
                                "type is no overlay",
                                where));
        if (is_among(item, signs))
            continue;
        struct flaw flaw = {.cause = unknown_layer_cause(checker, item)};
        if (terrain_parse(item, &code))
            flaw = unknown_code_flaw(checker, code, where);
        else
            flaw.message =
                checker_printf(checker, "%s'%.*s' is no terrain code; commas separate the codes",
                               where, SLICE_ARGS(item));
        walk_report(search->walk, spot, SEVERITY_WARNING, CODE_UNKNOWN_TERRAIN, flaw);
    }
}

static void check_groups(const struct type_search *search, struct spot spot)
{
    struct slice group;
    for (struct slice rest = spot.key->value; slice_next_item(&rest, ',', &group);) {
        if (names_find(&search->groups, group) != NO_NAME)
            continue;
        struct suggestion suggestion = suggestion_for(group);
        for (uint32_t i = 0; i < names_count(&search->groups); i++)
            suggestion_offer(&suggestion, names_slice(&search->groups, i));
        warn(search, spot, CODE_UNKNOWN_GROUP,
             checker_printf(search->checker,
                            "the editor has no [editor_group] with the id '%.*s', so it lists "
                            "this terrain under no such button%s",
                            SLICE_ARGS(group), suggestion_hint(&suggestion)));
    }
}

/* Those of the bundle and of other games may have a star, and need no editor. */
static bool is_for_game(const struct checker *checker)
{
    return checker->request->sources->base == BASE_GAME;
}

/* Gives whether all keys are known. */
static bool check_keys(const struct type_search *search, const struct wml_tag *tag)
{
    bool are_known = true;
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier) {
        struct spot spot = {tag, key};
        are_known &= check_key_name(search, spot);
        check_value(search, spot);
        if (!is_for_game(search->checker))
            continue;
        if (is_among(key->name, alias_keys) || slice_is(key->name, "default_base"))
            check_named_types(search, spot);
        if (slice_is(key->name, "editor_group") && search->checker->way->kind == WAY_EDITOR)
            check_groups(search, spot);
    }
    return are_known;
}

static void check_characters(const struct type_search *search, struct spot spot, struct slice code)
{
    size_t i = 0;
    while (i < code.size && (is_letter(code.data[i]) || strchr("^/|\\_", code.data[i])))
        i++;
    if (i == code.size || !is_for_game(search->checker))
        return;
    struct checker *checker = search->checker;
    if (slice_starts_with(code, "*^"))
        walk_report(search->walk, spot, SEVERITY_ERROR, CODE_BAD_CODE,
                    (struct flaw){.message = checker_printf(
                                      checker,
                                      "no map can have '%.*s', since a * belongs only in rules and "
                                      "filters; did you mean '%.*s'?",
                                      SLICE_ARGS(code), SLICE_ARGS(slice_from(code, 1)))});
    else
        warn(search, spot, CODE_BAD_CODE,
             checker_printf(checker,
                            "'%.*s' has a '%c', but a code may have only letters and / | \\ _",
                            SLICE_ARGS(code), code.data[i]));
}

static bool has_keys_of(const struct wml_tag *tag, const struct wml_tag *other)
{
    for (const struct wml_key *key = other->last_key; key; key = key->earlier) {
        const struct wml_key *own = tag->last_key;
        while (own && !slice_equals(own->name, key->name))
            own = own->earlier;
        if (!slice_is(key->name, "editor_group") && !(own && slice_equals(own->value, key->value)))
            return false;
    }
    return true;
}

/* The game takes a copy that differs only in its editor_group= as one more group. */
static void check_repeat(const struct type_search *search, const struct wml_tag *first,
                         const struct wml_tag *tag, struct slice code)
{
    if (has_keys_of(first, tag) && has_keys_of(tag, first))
        return;
    const struct walk *walk = search->walk;
    bool is_later = walk_reaches(walk, tag);
    const struct wml_tag *blamed = is_later ? tag : first;
    const struct origin *other = origin_outermost(&(is_later ? first : tag)->at);
    warn(search, (struct spot){blamed, wml_key(blamed, "string")}, CODE_DUPLICATE_TERRAIN,
         checker_printf(search->checker,
                        "'%.*s' is %s defined at %s:%u, and the game keeps only %s; give this "
                        "terrain a code of its own",
                        SLICE_ARGS(code), is_later ? "already" : "also",
                        findings_path(search->checker->request->findings, other->file), other->line,
                        is_later ? "that one" : "this one"));
}

/* Such an overlay only changes how a hex plays, so the editor has a sign for it and no picture. */
static bool looks_unseen(const struct wml_tag *tag)
{
    static const char *const keys[] = {"symbol_image", "editor_image", "id", "name", "editor_name"};
    static const char *const words[] = {"void/", "blank", "editor", "nvisible", "marker"};
    for (size_t key = 0; key < COUNT_OF(keys); key++)
        for (size_t word = 0; word < COUNT_OF(words); word++)
            if (wml_key(tag, keys[key]) && slice_find(wml_value(tag, keys[key]), words[word]))
                return true;
    return false;
}

static void check_type(struct type_search *search, const struct wml_tag *tag)
{
    struct checker *checker = search->checker;
    struct spot spot = {tag, wml_key(tag, "string")};
    struct slice text = spot.key ? slice_trim(spot.key->value) : SLICE("");
    bool is_reached = walk_reaches(search->walk, tag);
    bool are_keys_known = !is_reached || check_keys(search, tag);
    struct terrain code;
    if (!terrain_parse(text, &code)) {
        if (is_reached && (text.size || are_keys_known))
            walk_report(search->walk, spot, SEVERITY_ERROR, CODE_BAD_CODE,
                        (struct flaw){checker_printf(checker,
                                                     "string=%.*s is no terrain code: a base and "
                                                     "an overlay have 1 to 4 characters each",
                                                     SLICE_ARGS(text)),
                                      unknown_layer_cause(checker, text)});
        return;
    }
    if (is_reached)
        check_characters(search, spot, text);
    if (is_reached && terrain_is_overlay(code) && looks_unseen(tag))
        checker_remember(checker, &checker->audit->unseen_overlays, terrain_key(&code));
    if (!checker_has(checker, ARRAY_RESERVE(&search->firsts, 1)))
        return;
    if (checker_remember(checker, &search->codes, text))
        search->firsts.items[search->firsts.count++] = tag;
    else if (checker_has(checker, true) && is_for_game(checker))
        check_repeat(search, search->firsts.items[names_find(&search->codes, text)], tag, text);
}

void check_type_tags(const struct walk *walk)
{
    const struct trees *trees = walk->contents->trees;
    struct type_search search = {walk, .checker = walk->checker};
    for (size_t i = 0; i < trees->roots.count; i++)
        FOR_EACH_CHILD (group, trees->roots.items[i], "editor_group")
            if (wml_key(group, "id"))
                checker_remember(walk->checker, &search.groups, wml_value(group, "id"));
    for (size_t i = 0; i < trees->roots.count; i++)
        FOR_EACH_CHILD (tag, trees->roots.items[i], "terrain_type")
            check_type(&search, tag);
    names_release(&search.groups);
    names_release(&search.codes);
    free(search.firsts.items);
}

static bool file_exists(struct image_loader *loader, const char *file)
{
    int width;
    int height;
    return image_measure(loader, file, &width, &height, NULL, NULL) != IMAGE_MISSING;
}

static bool image_exists(struct checker *checker, struct image_loader *loader, const char *file)
{
    struct slice stem = slice_of(file);
    stem.size -= image_ending_size(stem);
    return file_exists(loader, file) ||
           (ruleset_has(checker->set, WEBP_STANDS_IN) &&
            file_exists(loader, checker_printf(checker, "%.*s.webp", (int)stem.size, stem.data)));
}

/* The game puts "terrain/" before the value, and ".png" after it. */
static void check_image(const struct walk *walk, struct image_loader *loader, struct spot spot)
{
    struct checker *checker = walk->checker;
    struct slice value = spot.key ? slice_trim(spot.key->value) : SLICE("");
    const char *tilde = value.size ? slice_find(value, "~") : NULL;
    struct slice stem = tilde ? slice_between(value.data, tilde) : value;
    const char *file =
        checker_printf(checker, "terrain/%.*s%s", (int)stem.size, stem.data, tilde ? "" : ".png");
    if (!value.size || !walk_covers(walk, spot_origin(walk, spot).file) ||
        image_exists(checker, loader, file))
        return;
    if (!checker->art.count)
        art_collect(checker);
    struct suggestion suggestion;
    const char *hint = suggest_file(checker, file, &suggestion);
    if (!tilde && image_ending_size(value))
        hint = "; the game adds .png itself";
    else if (slice_starts_with(value, "terrain/"))
        hint = "; the game adds terrain/ itself";
    const char *message = checker_printf(checker, "%.*s=%.*s names %s, which is missing%s",
                                         SLICE_ARGS(spot.key->name), SLICE_ARGS(value), file, hint);
    walk_report(walk, spot, SEVERITY_WARNING, CODE_MISSING_IMAGE,
                (struct flaw){message, checker->binary_path_cause
                                           ? checker->binary_path_cause
                                           : missing_file_cause(checker, slice_of(file))});
}

/* The editor's palette shows both, and a minimap the first. */
void check_type_images(const struct walk *walk)
{
    struct checker *checker = walk->checker;
    const struct trees *trees = walk->contents->trees;
    bool is_editor = checker->way->kind == WAY_EDITOR;
    struct image_loader *loader = image_loader_new(&checker->set->image_sources);
    for (size_t i = 0; checker_has(checker, loader != NULL) && i < trees->roots.count; i++) {
        FOR_EACH_CHILD (tag, trees->roots.items[i], "terrain_type") {
            struct slice code = wml_value(tag, "string");
            struct terrain terrain;
            if (!walk_reaches(walk, tag) || !terrain_parse(code, &terrain))
                continue;
            if (is_editor || names_find(&checker->used_layers, terrain_key(&terrain)) != NO_NAME)
                check_image(walk, loader, (struct spot){tag, wml_key(tag, "symbol_image")});
            if (is_editor)
                check_image(walk, loader, (struct spot){tag, wml_key(tag, "editor_image")});
        }
    }
    image_loader_free(loader);
}
