/* What the WML defines beside rules: terrain types, times of day and named colours. */
#ifndef TERRAC_RULES_COMPILE_DEFINITIONS_H
#define TERRAC_RULES_COMPILE_DEFINITIONS_H

#include "rules/compile/compiler.h"

/* From the top-level tags of one tree. */
bool definitions_add(struct compiler *compiler, const struct wml_tag *root);

/* The [time] children of a schedule or a scenario. */
void times_add(struct builder *builder, const struct wml_tag *schedule);
/* What a [time] adds to "red", "green" or "blue". */
int time_tint(const struct wml_tag *time, const char *channel);
/* The number of the [time] with which a schedule starts. It has at least one. */
uint32_t schedule_current_time(const struct wml_tag *schedule, uint32_t time_count);

#endif
