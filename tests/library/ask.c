/* ask generate [NAME[=VALUE]...], or ask MAP X Y [NAME[=VALUE]...]: prints the map that the library
 * generates, or what it says of a hex once hex 1,1 is dug. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <terrac.h>

enum { MOST_OPTIONS = 32 };

static void print_message(void *context, bool is_error, const char *code, const char *text)
{
    (void)context, (void)is_error, (void)code;
    fputs(text, stderr);
}

static const struct terrac_log errors = {print_message, NULL};
static struct terrac_option options[MOST_OPTIONS];

static size_t read_options(char **words)
{
    size_t count = 0;
    for (; words[count] && count < MOST_OPTIONS; count++) {
        char *value = strchr(words[count], '=');
        if (value)
            *value++ = '\0';
        options[count] = (struct terrac_option){words[count], value};
    }
    return count;
}

static char *generate(char **words)
{
    struct terrac_map *map = terrac_map_generate(options, read_options(words), &errors);
    char *text = map ? terrac_map_text(map, &errors) : NULL;
    terrac_map_free(map);
    return text;
}

static char *explain(char **words)
{
    int x = (int)strtol(words[1], NULL, 10);
    int y = (int)strtol(words[2], NULL, 10);
    struct terrac_rules *rules = terrac_rules_load(NULL, 0, &errors);
    struct terrac_map *map = terrac_map_read(words[0], &errors);
    struct terrac_scene *scene = rules && map ? terrac_scene_new(rules, map, NULL, &errors) : NULL;
    char *text = scene && terrac_scene_set(scene, 1, 1, "Ww", &errors)
                     ? terrac_scene_explain(scene, x, y, options, read_options(words + 3), &errors)
                     : NULL;
    terrac_scene_free(scene);
    terrac_map_free(map);
    terrac_rules_free(rules);
    return text;
}

int main(int argc, char **argv)
{
    bool is_generating = argc > 1 && strcmp(argv[1], "generate") == 0;
    if (!is_generating && argc < 4)
        return 2;
    char *text = is_generating ? generate(argv + 2) : explain(argv + 1);
    bool printed = text && fputs(text, stdout) >= 0;
    terrac_text_free(text);
    return printed ? 0 : 1;
}
