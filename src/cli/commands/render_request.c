#include "cli/commands/render_request.h"

#include "cli/pictures.h"
#include "cli/sources.h"
#include "os/system.h"

/* Over thirty years. */
#define LATEST_MOMENT_MS INT64_C(1000000000000)

static bool check_companions(const struct invocation *invocation)
{
    static const char *const rivals[][2] = {{"pyramid", "output"},
                                            {"pyramid", "region"},
                                            {"pyramid", "animate"},
                                            {"minimap", "animate"}};
    static const char *const of_animation[] = {"duration", "frame-ms"};
    for (size_t i = 0; i < COUNT_OF(rivals); i++)
        if (option_given(invocation, rivals[i][0]) && option_given(invocation, rivals[i][1]))
            return usage_error(invocation, "give --%s or --%s, not both", rivals[i][0],
                               rivals[i][1]);
    for (size_t i = 0; i < COUNT_OF(of_animation); i++)
        if (option_given(invocation, of_animation[i]) && !option_given(invocation, "animate"))
            return usage_error(invocation, "--%s goes with --animate", of_animation[i]);
    return true;
}

static bool check_maps(const struct invocation *invocation)
{
    return check_map_operands(invocation) &&
           require_one_map(invocation, first_operand(invocation)) && require_one_base(invocation);
}

static bool read_framing(struct framing_request *request, const struct invocation *invocation)
{
    if (!shrinking_from_options(invocation, true, &request->shrinking))
        return false;
    const char *region = option_value(invocation, "region");
    int part[4] = {0};
    if (region && (!parse_integers(region, ',', 4, 0, INT32_MAX / 2, part) || !part[2] || !part[3]))
        return usage_error(
            invocation, "--region takes X,Y,WIDTH,HEIGHT in pixels, such as 0,0,800,600, not '%s'",
            region);
    request->region = (struct rect){part[0], part[1], part[2], part[3]};
    request->is_minimap = option_given(invocation, "minimap");
    request->has_grid = option_given(invocation, "grid");
    request->has_coordinates = option_given(invocation, "coords");
    return true;
}

static bool read_timing(struct render_request *request, const struct invocation *invocation)
{
    int64_t at_ms = 0;
    int64_t duration_ms = 0;
    int64_t frame_ms = FILM_USUAL_FRAME_MS;
    static const char unit[] = "milliseconds for an animation";
    if (!options_within_limit(&invocation->options, "duration", LIMIT_FILM_MS, unit,
                              invocation->reporter) ||
        !options_within_limit(&invocation->options, "frame-ms", LIMIT_FILM_MS, unit,
                              invocation->reporter) ||
        !option_integer(invocation, "at", 0, LATEST_MOMENT_MS, &at_ms) ||
        !option_integer(invocation, "duration", 1, LIMIT_FILM_MS, &duration_ms) ||
        !option_integer(invocation, "frame-ms", 1, LIMIT_FILM_MS, &frame_ms))
        return false;
    request->look.is_animated =
        request->product == PRODUCT_ANIMATION || option_given(invocation, "at");
    request->look.at_ms = (uint64_t)at_ms;
    request->duration_ms = (uint32_t)duration_ms;
    request->shortest_frame_ms = (uint32_t)frame_ms;
    return true;
}

static bool read_encoding(struct render_request *request, const struct invocation *invocation)
{
    static const enum picture_format formats[] = {FORMAT_PNG, FORMAT_JPEG, FORMAT_WEBP};
    int format = 0;
    int small = 0;
    if (!option_choice(invocation, "format", &format) ||
        !option_choice(invocation, "compression", &small))
        return false;
    request->size_remedy =
        request->product == PRODUCT_ANIMATION ? "--scale or --region" : "--scale or --pyramid";
    request->encoding = (struct encoding){.format = formats[format],
                                          .small = small,
                                          .threads = invocation->threads,
                                          .lossless = option_given(invocation, "lossless")};
    return true;
}

static bool check_standard_output(const struct invocation *invocation)
{
    if (invocation->operands.count > 1)
        return usage_error(invocation, "standard output holds one picture; give -o a folder");
    if (invocation->json)
        return usage_error(invocation, "--json and -o - both want standard output; give -o a file");
    return !os_is_terminal(OS_STANDARD_OUTPUT) ||
           usage_error(invocation, "standard output is a terminal; redirect it, or give -o a file");
}

static bool read_output(struct render_request *request, const struct invocation *invocation)
{
    const char *path = request->destination;
    if (strcmp(path, "-") == 0)
        return check_standard_output(invocation);
    enum os_kind kind = os_status(path).kind;
    enum picture_format format;
    bool has_ending = picture_format_of(path, &format);
    request->names_by_map = slice_ends_with(slice_of(path), "/") || kind == OS_FOLDER ||
                            (invocation->operands.count > 1 && !has_ending);
    if (request->names_by_map)
        return true;
    if (invocation->operands.count > 1)
        return usage_error(invocation, "%zu maps need a folder, but '%s' names one picture",
                           invocation->operands.count, path);
    if (!has_ending)
        return (kind != OS_NOTHING && kind != OS_FILE) ||
               usage_error(invocation, "'%s' must end in .png, .jpg or .webp, or in / for a folder",
                           path);
    if (option_given(invocation, "format") && format != request->encoding.format)
        return usage_error(invocation, "--format %s does not agree with the ending of '%s'",
                           format_ending(request->encoding.format), path);
    request->encoding.format = format;
    return true;
}

static bool read_destination(struct render_request *request, const struct invocation *invocation)
{
    bool is_pyramid = request->product == PRODUCT_PYRAMID;
    request->destination = option_value(invocation, is_pyramid ? "pyramid" : "output");
    if (!request->destination)
        return usage_error(invocation, "say where the picture goes, with -o OUT.png");
    if (!is_pyramid)
        return read_output(request, invocation);
    request->names_by_map = invocation->operands.count > 1;
    return strcmp(request->destination, "-") != 0 ||
           usage_error(invocation, "a pyramid is a folder, so it cannot go to standard output");
}

static bool check_format(const struct render_request *request, const struct invocation *invocation)
{
    if (request->encoding.format != FORMAT_JPEG)
        return true;
    if (request->product == PRODUCT_ANIMATION)
        return usage_error(invocation, "JPEG cannot hold an animation; use .png or .webp");
    return !request->encoding.lossless ||
           usage_error(invocation, "JPEG cannot be lossless; use .png or .webp");
}

bool render_request_read(struct render_request *request, const struct invocation *invocation)
{
    *request = (struct render_request){0};
    if (option_given(invocation, "animate"))
        request->product = PRODUCT_ANIMATION;
    if (option_given(invocation, "pyramid"))
        request->product = PRODUCT_PYRAMID;
    return check_maps(invocation) && check_companions(invocation) &&
           read_framing(&request->framing, invocation) && read_timing(request, invocation) &&
           read_encoding(request, invocation) && read_destination(request, invocation) &&
           check_format(request, invocation);
}
