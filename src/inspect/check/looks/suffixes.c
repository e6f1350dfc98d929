/* wrong-suffix. A name is read as its words, its numbers, and a set of directions, whatever their
 * order, spelling and separators. A file that no rule draws is misnamed if it reads the same as an
 * image that a rule looks for, or is a slip of the finger away from the piece that a set lacks. */
#include "base/text/suggest.h"
#include "image/finder.h"
#include "inspect/check/looks/looks.h"
#include "inspect/corners.h"

enum {
    ALL_EDGES = (1 << HEX_DIR_COUNT) - 1,
    FIRST_CORNER_BIT = HEX_DIR_COUNT,
    /* No edge lies due east or west, but a corner does. */
    EAST = 1 << (FIRST_CORNER_BIT + CORNER_COUNT),
    WEST = EAST << 1,
    WHOLE_SET = WEST << 1, /* in a key, for any piece of a set */
};

struct reading {
    struct label words; /* the folder, and the words that are no direction */
    struct label digits;
    unsigned directions;
};

struct wanted {
    struct slice name;
    const struct stem_group *call;
    const struct rule_variant *variant;
};

struct suffix_search {
    struct checker *checker;
    struct names keys;
    ARRAY(struct wanted) wanted;  /* by key */
    ARRAY(struct wanted) lacking; /* from sets that are nearly whole */
};

/* Cuts the next run of letters, or of digits. */
static bool next_token(struct slice *rest, struct slice *token)
{
    const char *at = rest->data;
    const char *end = at + rest->size;
    while (at < end && strchr("-_ .,+", *at))
        at++;
    const char *start = at;
    while (at < end && !strchr("-_ .,+", *at) && is_digit(*at) == is_digit(*start))
        at++;
    *token = slice_between(start, at);
    *rest = slice_between(at, end);
    return token->size;
}

/* "northeast" becomes "ne", and "topleft" "tl". */
static struct label abbreviate(struct slice word)
{
    static const char *const words[] = {"north", "south",  "east", "west",
                                        "top",   "bottom", "left", "right"};
    struct label lower = label_printf("%.*s", SLICE_ARGS(word));
    for (char *c = lower.text; *c; c++)
        *c = to_lower(*c);
    struct label letters = {""};
    char *out = letters.text;
    for (struct slice rest = slice_of(lower.text); rest.size;) {
        size_t size = 1;
        for (size_t i = 0; i < COUNT_OF(words); i++)
            size = slice_starts_with(rest, words[i]) ? strlen(words[i]) : size;
        *out++ = rest.data[0];
        rest = slice_from(rest, size);
    }
    return letters;
}

/* "nwn" is nw and n. 0 if the letters are no run of edges. */
static unsigned parse_edges(struct slice letters)
{
    unsigned edges = 0;
    while (letters.size) {
        enum hex_dir dir;
        size_t size =
            letters.size > 1 && hex_dir_parse((struct slice){letters.data, 2}, &dir) ? 2 : 1;
        if (!hex_dir_parse((struct slice){letters.data, size}, &dir))
            return 0;
        edges |= 1U << dir;
        letters = slice_from(letters, size);
    }
    return edges;
}

static unsigned parse_directions(struct slice word)
{
    if (slice_is(word, "top") || slice_is(word, "bottom"))
        return 1U << (word.data[0] == 't' ? HEX_N : HEX_S);
    struct label letters = abbreviate(word);
    char turned[] = {letters.text[1], letters.text[0], 0};
    struct slice spellings[] = {slice_of(letters.text),
                                slice_of(strlen(letters.text) == 2 ? turned : "")};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (corner_parse(spellings[i]) != CORNER_COUNT)
            return 1U << (FIRST_CORNER_BIT + corner_parse(spellings[i]));
        if (parse_edges(spellings[i]))
            return parse_edges(spellings[i]);
    }
    return slice_is(spellings[0], "e") ? EAST : slice_is(spellings[0], "w") ? WEST : 0;
}

/* "north-east" is one direction. */
static unsigned join_directions(unsigned *last, unsigned next)
{
    bool is_north = *last == 1U << HEX_N;
    if ((next != EAST && next != WEST) || (!is_north && *last != 1U << HEX_S))
        return next;
    *last = 0;
    return 1U << (next == EAST ? (is_north ? HEX_NE : HEX_SE) : (is_north ? HEX_NW : HEX_SW));
}

/* A program that adds the ending itself may have doubled it. */
static struct slice without_endings(struct slice file)
{
    while (image_ending_size(file))
        file.size -= image_ending_size(file);
    return file;
}

static struct reading read_name(struct slice file)
{
    struct reading reading = {0};
    const char *slash = slice_find_last(file, '/');
    struct slice rest =
        slice_from(without_endings(file), slash ? (size_t)(slash + 1 - file.data) : 0);
    struct slice token;
    next_token(&rest, &token); /* a stem is never a direction */
    reading.words = label_printf("%.*s", (int)(rest.data - file.data), file.data);
    unsigned last = 0;
    while (next_token(&rest, &token)) {
        unsigned next = join_directions(&last, parse_directions(token));
        reading.directions |= last;
        last = next;
        struct label *others = is_digit(token.data[0]) ? &reading.digits : &reading.words;
        if (!next)
            *others = label_printf("%s-%.*s", others->text, SLICE_ARGS(token));
    }
    reading.directions |= last;
    return reading;
}

static struct label key_of(const struct reading *reading, unsigned directions)
{
    return label_printf("%x %s", directions, reading->words.text);
}

static void add_key(struct suffix_search *search, struct label key, struct wanted wanted)
{
    uint32_t number = ARRAY_RESERVE(&search->wanted, 1)
                          ? names_intern(&search->keys, slice_of(key.text))
                          : NO_NAME;
    if (checker_has(search->checker, number != NO_NAME) && number == search->wanted.count)
        search->wanted.items[search->wanted.count++] = wanted;
}

static void add_wanted(struct suffix_search *search, const struct stem_group *call, uint32_t rule)
{
    const struct ruleset *set = search->checker->set;
    const struct rule_variant *variant = rule_first_variant(set, &set->rules.items[rule]);
    if (!variant)
        return;
    const struct rule_choice *choice =
        variant->choices.count ? &set->choices.items[variant->choices.first] : NULL;
    const char *path = ruleset_text(set, choice ? set->frames.items[choice->frames.first].path
                                                : variant->missing_file);
    struct wanted wanted = {{path, strcspn(path, "~")}, call, variant};
    struct reading reading = read_name(wanted.name);
    add_key(search, key_of(&reading, reading.directions), wanted);
    if (reading.directions == 1U << HEX_NE)
        add_key(search, key_of(&reading, WHOLE_SET), wanted);
    if (!choice && reading.directions && rule_live_turns(set, rule) >= NEARLY_WHOLE &&
        search->lacking.count < LIMIT_CHECK_SUGGESTIONS)
        checker_has(search->checker, ARRAY_PUSH(&search->lacking, wanted));
}

static const struct wanted *find_wanted(const struct suffix_search *search,
                                        const struct reading *reading, unsigned directions)
{
    uint32_t number = names_find(&search->keys, slice_of(key_of(reading, directions).text));
    return number == NO_NAME ? NULL : &search->wanted.items[number];
}

/* Turns a point of the compass into the corner that lies that way, and a corner into its point. */
static unsigned swap_corner_and_point(unsigned directions)
{
    const unsigned points[CORNER_COUNT] = {1U << HEX_NE, EAST, 1U << HEX_SE,
                                           1U << HEX_SW, WEST, 1U << HEX_NW};
    for (enum corner corner = CORNER_TR; corner < CORNER_COUNT; corner++) {
        unsigned both = points[corner] | 1U << (FIRST_CORNER_BIT + corner);
        if (directions == points[corner] || directions == (both ^ points[corner]))
            return both ^ directions;
    }
    return directions;
}

static bool has_variation(const struct ruleset *set, const struct rule_variant *variant,
                          const char *number)
{
    for (struct slice item, rest = ruleset_slice(set, variant->variations);
         slice_next_item(&rest, ';', &item);)
        if (slice_is(item, number))
            return true;
    return false;
}

/* A further number in the file's name goes where the rule has its @V. Empty if it has no place. */
static struct label right_name(const struct ruleset *set, const struct reading *file,
                               const struct wanted *wanted)
{
    struct label digits = read_name(wanted->name).digits;
    if (strcmp(file->digits.text, digits.text) == 0)
        return label_printf("%.*s", SLICE_ARGS(wanted->name));
    const char *mark = strstr(ruleset_text(set, wanted->variant->name), "@V");
    if (!mark || !slice_starts_with(slice_of(file->digits.text), digits.text))
        return (struct label){""};
    const char *number = file->digits.text + strlen(digits.text) + 1;
    struct slice tail = without_endings((struct slice){mark + 2, strcspn(mark + 2, "~:,")});
    struct slice name = without_endings(wanted->name);
    if (!has_variation(set, wanted->variant, number) ||
        !slice_ends_with(name, label_printf("%.*s", SLICE_ARGS(tail)).text))
        return (struct label){""};
    size_t head = name.size - tail.size;
    return label_printf("%.*s%s%.*s", (int)head, name.data, number,
                        SLICE_ARGS(slice_from(wanted->name, head)));
}

/* The lacking piece whose last word is one slip away, or NULL. */
static const struct wanted *find_near(const struct suffix_search *search, struct slice name)
{
    struct suggestion suggestion = suggestion_for_part(name, strlen("-nw"));
    for (size_t i = 0; i < search->lacking.count; i++) {
        struct slice piece = search->lacking.items[i].name;
        const char *dash = slice_find_last(piece, '-');
        size_t stem_size = dash ? (size_t)(dash - piece.data) : piece.size;
        if (name.size > stem_size && memcmp(name.data, piece.data, stem_size) == 0)
            suggestion_offer(&suggestion, piece);
    }
    for (size_t i = 0; i < search->lacking.count; i++)
        if (slice_is(search->lacking.items[i].name, suggestion.nearest))
            return &search->lacking.items[i];
    return NULL;
}

static bool has_live_rule(const struct ruleset *set, const struct stem_group *call)
{
    for (size_t i = 0; i < call->rules.count; i++)
        if (!rule_is_dropped(&set->rules.items[call->rules.items[i]]))
            return true;
    return false;
}

static bool is_run_of_edges(unsigned directions)
{
    unsigned turned = (directions << 1 | directions >> (HEX_DIR_COUNT - 1)) & ALL_EDGES;
    return directions <= ALL_EDGES && __builtin_popcount(directions & ~turned) <= 1;
}

static void report_file(struct checker *checker, uint32_t number, const struct wanted *wanted,
                        const char *fix)
{
    struct art_file *file = &checker->art.items[number];
    const char *name = names_text(&checker->art_names, number);
    struct blame blame = wanted->call->blame;
    struct origin call = place_line(checker->set, blame.link);
    const char *line = checker_printf(
        checker, "%s:%u", findings_path(checker->request->findings, call.file), call.line);
    struct diagnostic said = {
        SEVERITY_WARNING, CODE_WRONG_SUFFIX,
        checker_printf(checker, "%s is never drawn, since %s looks for no such name; %s", name,
                       line, fix),
        IN_FILE(checker_printf(checker, "%s/%s", file->root, name))};
    file->is_explained = true;
    /* A set whose names are all wrong is one mistake, as is a variation's number out of place. */
    bool is_varied =
        strcmp(read_name(slice_of(name)).digits.text, read_name(wanted->name).digits.text) != 0;
    const char *cause = is_varied || !has_live_rule(checker->set, wanted->call) ? line : NULL;
    if (!source_is_silenced(checker, blame.tag, CODE_WRONG_SUFFIX))
        findings_add_caused(checker->request->findings, &said, call, cause);
}

static void check_file(struct suffix_search *search, uint32_t number)
{
    struct checker *checker = search->checker;
    struct slice name = names_slice(&checker->art_names, number);
    struct reading file = read_name(name);
    if (!image_ending_size(name))
        return;
    const struct wanted *wanted = find_wanted(search, &file, file.directions);
    wanted = wanted ? wanted : find_wanted(search, &file, swap_corner_and_point(file.directions));
    struct label right = wanted ? right_name(checker->set, &file, wanted) : (struct label){""};
    if (!wanted && (wanted = find_near(search, name)))
        right = label_printf("%.*s", SLICE_ARGS(wanted->name));
    if (wanted) {
        if (right.text[0] && names_find(&checker->art_names, slice_of(right.text)) == NO_NAME)
            report_file(checker, number, wanted,
                        label_printf("name it %s", path_base_name(right.text)).text);
    } else if (!is_run_of_edges(file.directions) &&
               (wanted = find_wanted(search, &file, WHOLE_SET))) {
        report_file(checker, number, wanted,
                    "a name ends in edges that touch, clockwise, out of n, ne, se, s, sw and nw");
    }
}

static bool is_suspect(const struct checker *checker, const struct art_file *file)
{
    return !file->is_drawn && !file->is_explained && checker_covers_owner(checker, file->owner);
}

void check_suffixes(struct checker *checker)
{
    struct suffix_search search = {.checker = checker};
    for (size_t i = 0; i < checker->calls.count; i++) {
        const struct stem_group *call = &checker->calls.items[i];
        for (size_t k = 0; checker_covers(checker, call->blame.link) && k < call->rules.count; k++)
            add_wanted(&search, call, call->rules.items[k]);
    }
    for (uint32_t i = 0; search.wanted.count && i < checker->art.count; i++)
        if (is_suspect(checker, &checker->art.items[i]))
            check_file(&search, i);
    names_release(&search.keys);
    free(search.wanted.items);
    free(search.lacking.items);
}
