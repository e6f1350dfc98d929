/* missing-image, variation-gap and case-mismatch. Each image that a call looks for is compared with
 * the files on disk, and with what was loaded. */
#include "base/text/suggest.h"
#include "image/functions/path.h"
#include "inspect/advice.h"
#include "inspect/check/state.h"
#include "inspect/sought.h"

struct name_search {
    struct checker *checker;
    struct blame blame;
    bool has_case_mismatch, has_gap, lacks_frame, lacks_argument;

    /* Of the variant in hand. */
    const char *gap; /* the file whose lack ended the list; NULL before that */
    const struct rule_variant *variant;
    bool is_gap_reported, frame_exists;
    bool is_animation_loaded;
    struct span frames; /* those of it that were loaded, and have not been met yet */
};

static void report_case(struct checker *checker, struct name_search *search, struct slice file,
                        uint32_t twin)
{
    checker->art.items[twin].is_explained = true;
    if (!search->has_case_mismatch)
        checker_report_caused(
            checker, missing_file_cause(checker, file), search->blame, SEVERITY_ERROR,
            CODE_CASE_MISMATCH,
            "%.*s is spelled %s on disk, so it is not found where case counts, as on "
            "Linux",
            SLICE_ARGS(file), names_text(&checker->art_names, twin));
    search->has_case_mismatch = true;
}

static void report_gap(struct checker *checker, struct name_search *search, uint32_t stranded)
{
    checker->art.items[stranded].is_explained = true;
    if (!search->is_gap_reported)
        checker_report(checker, search->blame, SEVERITY_WARNING, CODE_VARIATION_GAP,
                       "%s is missing, so %s is never used", search->gap,
                       path_base_name(names_text(&checker->art_names, stranded)));
    search->is_gap_reported = search->has_gap = true;
}

static void report_argument(struct checker *checker, struct name_search *search, struct slice file)
{
    struct suggestion suggestion;
    const char *name = checker_printf(checker, "%.*s", SLICE_ARGS(file));
    if (!search->lacks_argument)
        checker_report_caused(checker, missing_file_cause(checker, file), search->blame,
                              SEVERITY_ERROR, CODE_MISSING_IMAGE,
                              "%s is missing, and an image function needs it%s", name,
                              suggest_file(checker, name, &suggestion));
    search->lacks_argument = true;
}

static void search_file(void *context, struct slice file, bool is_argument)
{
    struct name_search *search = context;
    struct checker *checker = search->checker;
    uint32_t number = names_find(&checker->art_names, file);
    if (!is_argument)
        search->frame_exists = number != NO_NAME;
    if (number != NO_NAME) {
        if (search->gap && !is_argument && !checker->art.items[number].is_drawn)
            report_gap(checker, search, number);
        else if (is_argument && !search->frame_exists)
            checker->art.items[number].is_explained = true;
        return;
    }
    if (is_argument && !search->frame_exists)
        return;
    uint32_t twin = art_find_folded(checker, file);
    if (twin != NONE)
        report_case(checker, search, file, twin);
    else if (is_argument && !search->gap && slice_starts_with(file, "terrain/"))
        report_argument(checker, search, file);
}

/* Takes the path off the frames that were loaded, or reports its lack. */
static void expect_frame(struct checker *checker, struct name_search *search, struct slice path)
{
    const struct ruleset *set = checker->set;
    struct span *loaded = &search->frames;
    if (loaded->count &&
        slice_equals(path, ruleset_slice(set, set->frames.items[loaded->first].path))) {
        loaded->first++;
        loaded->count--;
        return;
    }
    struct slice functions;
    struct slice file = image_path_file(path, &functions);
    if (search->lacks_frame || art_find_folded(checker, file) != NONE)
        return;
    search->lacks_frame = true;
    checker_report(checker, search->blame, SEVERITY_WARNING, CODE_MISSING_IMAGE,
                   "%.*s is missing, so the animation runs without that frame", SLICE_ARGS(file));
}

static void begin_animation(struct name_search *search, const struct sought_frame *first)
{
    const struct ruleset *set = search->checker->set;
    const struct rule_variant *variant = first->variant;
    search->is_gap_reported &= variant == search->variant;
    search->variant = variant;
    search->gap = frame_is_past_gap(first) && variant->missing_file
                      ? ruleset_text(set, variant->missing_file)
                      : NULL;
    search->is_animation_loaded = first->variation < variant->choices.count;
    if (search->is_animation_loaded)
        search->frames = set->choices.items[variant->choices.first + first->variation].frames;
}

static bool search_frame(void *context, const struct sought_frame *frame)
{
    struct name_search *search = context;
    if (!frame->number)
        begin_animation(search, frame);
    if (!frame->path.size)
        return true;
    path_visit_files(frame->path, search_file, search);
    if (search->is_animation_loaded)
        expect_frame(search->checker, search, frame->path);
    /* A first frame alone is how one piece of an animated set is made to stand still. */
    search->is_animation_loaded &= frame->number || search->frames.count;
    return true;
}

/* "moss.png" must not be suggested for "moss-n.png": that name is right, and needs painting. */
static bool is_tile_of(const char *name, const char *missing)
{
    const char *dot = strrchr(name, '.');
    size_t size = dot ? (size_t)(dot - name) : 0;
    return size && strncmp(name, missing, size) == 0 && missing[size] == '-';
}

/* Nor must "wall-tr.png" for "wall-r.png", which is another piece of the same set. */
static bool is_other_piece(const char *name, const char *missing)
{
    const char *dash = strrchr(missing, '-');
    size_t stem = dash ? (size_t)(dash + 1 - missing) : 0;
    return stem && strncmp(name, missing, stem) == 0 && strcspn(missing + stem, ".") <= 2 &&
           strcspn(name + stem, ".") <= 2;
}

const char *suggest_file(struct checker *checker, const char *missing,
                         struct suggestion *suggestion)
{
    *suggestion = suggestion_for_part(slice_of(missing), strcspn(path_base_name(missing), "."));
    if (strstr(missing, "@V"))
        return "; @V stays as written where the [image] has no variations=";
    if (strstr(missing, "@R"))
        return "; @R0 to @R5 stay as written unless rotations= has six names";
    if (path_has_ending(missing, ".png.png") && strlen(missing) < sizeof suggestion->nearest) {
        size_t size = strlen(missing) - strlen(".png");
        uint32_t meant = names_find(&checker->art_names, (struct slice){missing, size});
        if (meant != NO_NAME) {
            checker->art.items[meant].is_explained = true;
            memcpy(suggestion->nearest, missing, size);
            return suggestion_hint(suggestion);
        }
    }
    if (!checker_may_suggest(checker))
        return "";
    const char *moved = NULL;
    for (uint32_t i = 0; i < checker->art.count; i++) {
        const char *name = names_text(&checker->art_names, i);
        if (!is_tile_of(name, missing) && !is_other_piece(name, missing))
            suggestion_offer(suggestion, names_slice(&checker->art_names, i));
        if (strcmp(path_base_name(name), path_base_name(missing)) == 0 &&
            (!moved || strcmp(name, moved) < 0))
            moved = name;
    }
    if (!suggestion->nearest[0] && moved && strlen(moved) < sizeof suggestion->nearest)
        memcpy(suggestion->nearest, moved, strlen(moved) + 1);
    return suggestion_hint(suggestion);
}

const char *missing_file_cause(struct checker *checker, struct slice file)
{
    return checker_printf(checker, "missing %.*s", SLICE_ARGS(file));
}

/* The missing image is the finding, and not the ground that stays bare without it. */
static void excuse_bare_ground(struct checker *checker, const struct rule *dropped)
{
    const struct ruleset *set = checker->set;
    FOR_EACH_IN (tile, set->tiles, dropped->tiles)
        if (tile_claims_base(set, tile))
            patterns_add(checker, &checker->audit->lacking_images, tile);
}

/* Wide transitions often have no images, so a call is at fault only if it draws nothing at all. */
static void check_survivors(struct checker *checker, const struct stem_group *call)
{
    const struct ruleset *set = checker->set;
    const char *missing = NULL;
    const struct rule *named = NULL;
    uint32_t dropped = 0;
    for (uint32_t i = 0; i < call->rules.count; i++) {
        const struct rule *rule = &set->rules.items[call->rules.items[i]];
        if (!rule_is_dropped(rule) && rule_first_variant(set, rule))
            return;
        if (!rule_is_dropped(rule))
            continue;
        const char *file = rule_missing_file(set, rule);
        if (!missing || strlen(file) < strlen(missing)) {
            missing = file;
            named = rule;
        }
        dropped++;
    }
    if (!missing)
        return;
    struct suggestion suggestion;
    struct buffer fix = {0};
    const char *cause = missing_file_cause(checker, slice_of(missing));
    if (missing[0] && advice_binary_path(&fix, set, named, "; "))
        cause = checker->binary_path_cause = checker_printf(checker, "%s", buffer_text(&fix));
    else if (missing[0])
        buffer_add_text(&fix, suggest_file(checker, missing, &suggestion));
    excuse_bare_ground(checker, named);
    const char *hint = checker_has(checker, !fix.failed) ? buffer_text(&fix) : "";
    if (!missing[0])
        checker_report(checker, call->blame, SEVERITY_ERROR, CODE_MISSING_IMAGE,
                       "an [image] has no usable name=, so its rule is dropped");
    else if (dropped == 1)
        checker_report_caused(checker, cause, call->blame, SEVERITY_ERROR, CODE_MISSING_IMAGE,
                              "%s is missing, so this rule is dropped%s", missing, hint);
    else
        checker_report_caused(checker, cause, call->blame, SEVERITY_ERROR, CODE_MISSING_IMAGE,
                              "%s is missing, and none of the %u rules made here has its images%s",
                              missing, dropped, hint);
    buffer_release(&fix);
}

void check_missing_images(struct checker *checker)
{
    for (size_t i = 0; i < checker->calls.count; i++) {
        const struct stem_group *call = &checker->calls.items[i];
        if (!checker_covers(checker, call->blame.link))
            continue;
        struct name_search search = {checker, .blame = call->blame};
        struct frame_walk walk = {checker->set, search_frame, .context = &search};
        for (uint32_t j = 0; j < call->rules.count; j++)
            checker_has(checker,
                        frame_walk_rule(&walk, &checker->set->rules.items[call->rules.items[j]]));
        frame_walk_release(&walk);
        const struct rule *first = &checker->set->rules.items[call->rules.items[0]];
        if (!search.has_case_mismatch && !search.has_gap)
            check_survivors(checker, call);
        else if (rule_is_dropped(first))
            excuse_bare_ground(checker, first);
    }
}
