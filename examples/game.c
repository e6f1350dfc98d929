/* A small game on libterrac and SDL2.
 *
 *     cc game.c $(pkg-config --cflags --libs terrac sdl2) -o game && ./game [MAP [RELEASE]]
 *
 * A left click digs a pond, and a right click sends the walker there. The arrow keys scroll, and
 * the wheel zooms. A RELEASE, such as 1.18, draws with the art of that installed Wesnoth. */
#include <SDL.h>
#include <stdio.h>
#include <terrac.h>

enum { WIDTH = 1280, HEIGHT = 720, FRAME_MS = 16, WATER_MS = 100, STEP_MS = 400, SCROLL_PX = 12 };
enum { TILE_PX = 128, TILES = 16 };

/* A square of the zoomed picture, kept until it is dug or its water is due to move. */
struct tile {
    SDL_Texture *texture;
    int column, row;
    int64_t due_ms;
};

struct game {
    struct terrac_scene *scene;
    struct terrac_camera camera;
    int64_t now_ms, water_ms, step_began_ms;
    SDL_Point from, to, goal; /* the walker's hexes */
    SDL_Renderer *renderer;
    SDL_Texture *patch;
    struct tile tiles[TILES * TILES];
};

static void print_message(void *context, bool is_error, const char *code, const char *text)
{
    (void)context, (void)is_error, (void)code;
    fputs(text, stderr);
}

static const struct terrac_log errors = {print_message, NULL};

static int tile_number(double px)
{
    return (int)SDL_floor(px / TILE_PX);
}

static struct tile *tile_at(struct game *game, int column, int row)
{
    return &game->tiles[(unsigned)row % TILES * TILES + (unsigned)column % TILES];
}

static SDL_Point middle_of(const struct game *game, SDL_Point hex)
{
    SDL_Point pixel;
    terrac_scene_hex_to_pixel(game->scene, &game->camera, hex.x, hex.y, &pixel.x, &pixel.y);
    return pixel;
}

static void outdate_hex(void *context, int x, int y)
{
    struct game *game = context;
    SDL_Point at = middle_of(game, (SDL_Point){x, y});
    double reach = 36 * game->camera.zoom + 2;
    double left = game->camera.x_px + at.x - reach, top = game->camera.y_px + at.y - reach;
    for (int row = tile_number(top); row <= tile_number(top + 2 * reach); row++)
        for (int column = tile_number(left); column <= tile_number(left + 2 * reach); column++)
            tile_at(game, column, row)->due_ms = 0;
}

static void click(struct game *game, SDL_MouseButtonEvent mouse)
{
    SDL_Point hex;
    if (!terrac_scene_pixel_to_hex(game->scene, &game->camera, mouse.x, mouse.y, &hex.x, &hex.y))
        return;
    if (mouse.button == SDL_BUTTON_RIGHT)
        game->goal = hex;
    else if (terrac_scene_set(game->scene, hex.x, hex.y, "Ww", &errors))
        terrac_scene_changes(game->scene, outdate_hex, game, &errors);
}

/* Two turns double the zoom. What lies in the middle of the window stays there. */
static void zoom(struct game *game, int turns)
{
    struct terrac_camera *camera = &game->camera;
    double level = SDL_round(2 * SDL_log(camera->zoom) / SDL_log(2)) + turns;
    double wanted = SDL_pow(2, SDL_clamp(level, -4, 2) / 2), growth = wanted / camera->zoom;
    camera->x_px = (int)SDL_round((camera->x_px + WIDTH / 2.0) * growth) - WIDTH / 2;
    camera->y_px = (int)SDL_round((camera->y_px + HEIGHT / 2.0) * growth) - HEIGHT / 2;
    camera->zoom = wanted;
    for (int i = 0; i < TILES * TILES; i++)
        game->tiles[i].due_ms = 0;
}

/* False when the player leaves. */
static bool read_input(struct game *game)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
        if (event.type == SDL_MOUSEBUTTONDOWN)
            click(game, event.button);
        if (event.type == SDL_MOUSEWHEEL)
            zoom(game, event.wheel.y);
    }
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    game->camera.x_px += SCROLL_PX * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    game->camera.y_px += SCROLL_PX * (keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP]);
    return true;
}

/* A step goes to a dry neighbour that is nearer to the goal, if there is one. */
static void begin_step(struct game *game)
{
    SDL_Point from = game->from = game->to, goal = game->goal, next;
    game->step_began_ms = game->now_ms;
    for (int direction = 0; direction < 6; direction++) {
        char code[TERRAC_CODE_BYTES];
        terrac_hex_neighbor(from.x, from.y, direction, &next.x, &next.y);
        if (terrac_map_get(terrac_scene_map(game->scene), next.x, next.y, code) && code[0] != 'W' &&
            terrac_hex_distance(next.x, next.y, goal.x, goal.y) <
                terrac_hex_distance(game->to.x, game->to.y, goal.x, goal.y))
            game->to = next;
    }
}

/* Draws into the top left of a texture, which is made when it is first needed. */
static bool fill(struct game *game, SDL_Texture **texture, const struct terrac_camera *camera,
                 enum terrac_part part)
{
    static uint32_t pixels[TILE_PX * TILE_PX];
    SDL_Rect area = {0, 0, camera->width_px, camera->height_px};
    if (!*texture)
        *texture = SDL_CreateTexture(game->renderer, SDL_PIXELFORMAT_RGBA32,
                                     SDL_TEXTUREACCESS_STREAMING, TILE_PX, TILE_PX);
    return terrac_scene_draw(game->scene, camera, game->water_ms, part, pixels, TILE_PX, &errors) &&
           !SDL_SetTextureBlendMode(*texture, part == TERRAC_FOREGROUND ? SDL_BLENDMODE_BLEND
                                                                        : SDL_BLENDMODE_NONE) &&
           !SDL_UpdateTexture(*texture, &area, pixels, TILE_PX * sizeof *pixels);
}

static bool draw_tile(struct game *game, int column, int row)
{
    struct tile *tile = tile_at(game, column, row);
    struct terrac_camera own = {column * TILE_PX, row * TILE_PX, TILE_PX, TILE_PX,
                                game->camera.zoom};
    if (tile->column != column || tile->row != row || tile->due_ms <= game->water_ms) {
        *tile = (struct tile){tile->texture, column, row, 0};
        if (!fill(game, &tile->texture, &own, TERRAC_WHOLE) ||
            !terrac_scene_next_change(game->scene, &own, game->water_ms, &tile->due_ms, &errors))
            return false;
    }
    SDL_Rect place = {own.x_px - game->camera.x_px, own.y_px - game->camera.y_px, TILE_PX, TILE_PX};
    return !SDL_RenderCopy(game->renderer, tile->texture, NULL, &place);
}

static bool draw_half(struct game *game, SDL_Rect box, enum terrac_part part)
{
    struct terrac_camera own = {game->camera.x_px + box.x, game->camera.y_px + box.y, box.w, box.h,
                                game->camera.zoom};
    return fill(game, &game->patch, &own, part) &&
           !SDL_RenderCopy(game->renderer, game->patch, &(SDL_Rect){0, 0, box.w, box.h}, &box);
}

/* The terrain's two halves are needed apart only where a unit stands between them. */
static bool draw_walker(struct game *game)
{
    static const struct {
        int x, y, w, h; /* in a box of 8 by 14 */
        Uint8 red, green, blue;
    } limbs[] = {{2, 1, 4, 4, 240, 200, 160}, {1, 0, 6, 2, 48, 32, 24},
                 {0, 6, 8, 3, 240, 200, 160}, {1, 5, 6, 6, 224, 32, 32},
                 {1, 11, 2, 3, 48, 32, 24},   {5, 11, 2, 3, 48, 32, 24}};
    SDL_Point from = middle_of(game, game->from), to = middle_of(game, game->to);
    int walked_ms = (int)(game->now_ms - game->step_began_ms);
    int dot = (int)SDL_ceil(4 * game->camera.zoom);
    SDL_Rect box = {from.x + (to.x - from.x) * walked_ms / STEP_MS - 4 * dot,
                    from.y + (to.y - from.y) * walked_ms / STEP_MS - 5 * dot, 8 * dot, 14 * dot};
    bool drawn = draw_half(game, box, TERRAC_BACKGROUND);
    for (size_t i = 0; i < SDL_arraysize(limbs); i++) {
        SDL_SetRenderDrawColor(game->renderer, limbs[i].red, limbs[i].green, limbs[i].blue, 255);
        SDL_RenderFillRect(game->renderer,
                           &(SDL_Rect){box.x + limbs[i].x * dot, box.y + limbs[i].y * dot,
                                       limbs[i].w * dot, limbs[i].h * dot});
    }
    return drawn && draw_half(game, box, TERRAC_FOREGROUND);
}

static bool play_frame(struct game *game)
{
    game->now_ms = (int64_t)SDL_GetTicks64();
    game->water_ms = game->now_ms - game->now_ms % WATER_MS; /* so that tiles last a few frames */
    if (game->now_ms >= game->step_began_ms + STEP_MS)
        begin_step(game);
    int left = game->camera.x_px, top = game->camera.y_px;
    bool drawn = true;
    for (int row = tile_number(top); row * TILE_PX < top + HEIGHT; row++)
        for (int column = tile_number(left); column * TILE_PX < left + WIDTH; column++)
            drawn = drawn && draw_tile(game, column, row);
    drawn = drawn && draw_walker(game);
    SDL_RenderPresent(game->renderer);
    return drawn;
}

static bool play(struct terrac_scene *scene)
{
    struct game game = {scene, {0, 0, WIDTH, HEIGHT, 1}, .to = {1, 1}};
    terrac_map_start(terrac_scene_map(scene), 0, &game.to.x, &game.to.y);
    game.goal = game.from = game.to;
    SDL_Point start = middle_of(&game, game.to);
    game.camera =
        (struct terrac_camera){start.x - WIDTH / 2, start.y - HEIGHT / 2, WIDTH, HEIGHT, 1};
    SDL_Window *window;
    bool is_well = !SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &game.renderer);
    while (is_well && read_input(&game)) {
        is_well = play_frame(&game);
        int64_t spare_ms = game.now_ms + FRAME_MS - (int64_t)SDL_GetTicks64();
        SDL_Delay((Uint32)SDL_max(0, spare_ms));
    }
    if (!is_well)
        fprintf(stderr, "The game cannot go on. %s\n", SDL_GetError());
    SDL_Quit();
    return is_well;
}

int main(int argc, char **argv)
{
    const struct terrac_source sources[] = {{TERRAC_SOURCE_AS_PLAYED, NULL},
                                            {TERRAC_SOURCE_GAME, argc > 2 ? argv[2] : NULL}};
    const struct terrac_option world[] = {{"seed", "7"}, {"latitudes", "25..55"}, {"players", "2"}};
    struct terrac_rules *rules = terrac_rules_load(sources, argc > 2 ? 2 : 1, &errors);
    struct terrac_map *map =
        argc > 1 ? terrac_map_read(argv[1], &errors) : terrac_map_generate(world, 3, &errors);
    struct terrac_scene *scene = rules && map ? terrac_scene_new(rules, map, NULL, &errors) : NULL;
    bool is_well = scene && play(scene);
    terrac_scene_free(scene);
    terrac_map_free(map);
    terrac_rules_free(rules);
    return is_well ? 0 : 1;
}
