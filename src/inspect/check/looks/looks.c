#include "inspect/check/looks/looks.h"

const struct rule_tile *rule_sole_tile(const struct ruleset *set, uint32_t rule)
{
    const struct rule_tile *sole = NULL;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles) {
        if (!tile_has_conditions(set, tile))
            continue;
        if (sole)
            return NULL;
        sole = tile;
    }
    return sole;
}

size_t rule_live_turns(const struct ruleset *set, uint32_t rule)
{
    const struct rule *rules = set->rules.items;
    size_t count = 0;
    for (uint32_t i = rule - rules[rule].rotation;
         i < set->rules.count && i < rule - rules[rule].rotation + HEX_DIR_COUNT; i++)
        count += rules[i].place == rules[rule].place && !rule_is_dropped(&rules[i]);
    return count;
}

bool tiles_compete(const struct ruleset *set, const struct rule_tile *a, const struct rule_tile *b)
{
    FOR_EACH_IN (flag, set->numbers, a->flags[FLAG_NO])
        if (tile_has_flag(set, b, FLAG_NO, *flag))
            return true;
    return false;
}

uint32_t tile_claimed_family(const struct checker *checker, const struct rule_tile *tile,
                             enum flag_kind kind)
{
    FOR_EACH_IN (flag, checker->set->numbers, tile->flags[FLAG_SET])
        if (checker->shapes[*flag].kind == kind)
            return checker->shapes[*flag].family;
    return NONE;
}

const struct piece *looks_piece(struct looks *looks, const struct rule_tile *tile,
                                const struct rule_image *image, const struct rule_choice *choice)
{
    return art_piece(looks->art, tile, image, looks->set->frames.items[choice->frames.first].path,
                     (struct tint){0}, &looks->quiet);
}

void check_looks(struct checker *checker)
{
    static void (*const steps[])(struct looks *) = {
        samples_collect,     check_covered_images, check_ground_holes,
        check_spoilt_images, check_side_effects,   check_walls,
    };
    struct looks looks = {checker, checker->set, art_new(checker->set, NULL),
                          .quiet = quiet_reporter(&checker->request->findings->failed)};
    for (size_t i = 0; i < COUNT_OF(steps) && checker_has(checker, looks.art != NULL); i++)
        steps[i](&looks);
    art_free(looks.art);
    free(looks.types.items);
}
