/* Writes differences as text, for people, or as members of a JSON object that the caller opened. */
#ifndef TERRAC_INSPECT_DIFF_REPORT_H
#define TERRAC_INSPECT_DIFF_REPORT_H

#include "base/disk/output.h"
#include "base/text/json.h"
#include "inspect/diff/hexes.h"
#include "inspect/diff/rules.h"

/* The rules of one macro call share a line. */
void rules_diff_to_text(struct buffer *out, const struct rules_diff *diff);
void rules_diff_to_json(struct json *json, const struct rules_diff *diff);

/* Names only the first hexes. */
void hexes_diff_to_text(struct buffer *out, const struct hexes_diff *diff, const char *name);
/* Lists them all, and so drains the JSON's buffer to `output` as it goes. */
bool hexes_diff_to_json(struct json *json, const struct hexes_diff *diff, struct output *output,
                        const struct reporter *reporter);

#endif
