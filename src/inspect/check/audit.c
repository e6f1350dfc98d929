/* The order of the checks, over all the ways in which some sources are loaded. */
#include "inspect/check/wml/walk.h"

struct audit *audit_new(const struct check_request *request, const struct reporter *reporter)
{
    struct audit *audit = malloc(sizeof *audit);
    if (audit)
        *audit = (struct audit){*request, .reporter = reporter};
    return audit;
}

void audit_free(struct audit *audit)
{
    if (!audit)
        return;
    for (size_t i = 0; i < audit->ways.count; i++)
        checker_free(audit->ways.items[i]);
    free(audit->ways.items);
    free(audit->terrain_file_lines.items);
    free(audit->drawn_by_scenarios.items);
    free(audit->lacking_images.items);
    free(audit->late.items);
    names_release(&audit->lines_seen);
    names_release(&audit->rule_digests);
    names_release(&audit->images_in_use);
    names_release(&audit->files_read);
    names_release(&audit->terrain_files);
    names_release(&audit->unseen_overlays);
    arena_release(&audit->arena);
    free(audit);
}

void audit_add_way(struct audit *audit, struct audited_way way)
{
    struct checker *checker = checker_new(audit, way.set);
    if (!checker)
        return;
    checker->way = way.way;
    checker->is_witness = way.is_witness;
    checker->is_played = way.way->kind == WAY_CAMPAIGN;
    if (!ARRAY_PUSH(&audit->ways, checker)) {
        audit->request.findings->failed = true;
        checker_free(checker);
    }
}

/* The types come before the rules, since a faulty type is the cause of what is said of its code.
 * Their images come after, since the rules find a missing [binary_path]. */
void audit_check_way(struct audit *audit, size_t number, struct contents *contents,
                     struct names *with_rules)
{
    struct checker *checker = audit->ways.items[number];
    struct findings *findings = audit->request.findings;
    struct walk walk = {checker, contents, .with_rules = with_rules};
    check_type_tags(&walk);
    check_tag_tree(&walk);
    collect_terrain_files(&walk);
    bool has_rules = way_cover(checker);
    check_notes(checker);
    findings->way = audit->request.includes_base ? NULL : checker->way->title;
    if (has_rules)
        checker_check_rules(checker);
    findings->way = NULL;
    check_type_images(&walk);
}

void audit_check_scenario(struct audit *audit, const struct ruleset *set, struct contents *contents)
{
    struct checker *checker = checker_new(audit, set);
    if (!checker)
        return;
    if (contents)
        check_scenario_tree(&(struct walk){checker, .contents = contents});
    check_notes(checker);
    if (scenario_cover(checker))
        checker_check_rules(checker);
    checker_free(checker);
}

bool audit_check_map(struct audit *audit, const struct ruleset *set, const struct map *map,
                     const struct reporter *reporter)
{
    struct checker *checker = checker_new(audit, set);
    bool is_drawn = checker && check_map(checker, map, reporter);
    checker_free(checker);
    return is_drawn;
}

void audit_finish(struct audit *audit, bool has_every_way)
{
    struct findings *findings = audit->request.findings;
    size_t ways_with_rules = 0;
    for (size_t i = 0; i < audit->ways.count && !findings->failed; i++) {
        struct checker *checker = audit->ways.items[i];
        if (checker->is_witness)
            continue;
        ways_with_rules += checker->calls.count > 0;
        check_type_coverage(checker);
        check_unused_images(checker);
    }
    if (has_every_way && audit->ways.count && !findings->failed)
        check_terrain_files(audit->ways.items[0]);
    for (size_t i = 0; i < audit->late.count; i++)
        findings_add_caused(findings, &audit->late.items[i].said, (struct origin){0},
                            audit->late.items[i].cause);
    if (ways_with_rules > 1)
        findings_name_ways(findings);
}
