#include "ui/automap_marks.h"

#include "game/mechanisms/goals.h"
#include "ui/panel.h"

#include <stdio.h>
#include <string.h>

/* The legend lists them in this order. */
typedef enum {
    MARK_PLAYER,
    MARK_CURSOR,
    MARK_GOAL,
    MARK_MOVED,
    MARK_EDGE,
    MARK_STAIRS,
    MARK_RED_STAIRS,
    MARK_GREAT_LAMP,
    MARK_LAMP,
    MARK_HEALTH,
    MARK_SHOT,
    MARK_OIL,
    MARK_LENS,
    MARK_DOOR,
    MARK_GOLD_DOOR,
    MARK_GOLD_KEY,
    MARK_SILVER_DOOR,
    MARK_SILVER_KEY,
    MARK_VAULT,
    MARK_DROP,
    MARK_GATE,
    MARK_LEVER,
    MARK_PULLED_LEVER,
    MARK_PLATE,
    MARK_LIFT,
    MARK_CASK,
    MARK_BARRICADE,
    MARK_FIRE,
    MARK_COUNT,
} MapMark;

/* No two have the same first character, so none is told by its colour alone. */
static const struct {
    const char *text, *label;
    TextStyle style;
} marks[MARK_COUNT] = {
    [MARK_PLAYER] = {.text = "@>", .label = "You", .style = TEXT_CHOSEN},
    [MARK_CURSOR] = {.text = "[]", .label = "Cursor", .style = TEXT_ALARM},
    [MARK_GOAL] = {.text = "<>", .label = "Goal", .style = TEXT_CHOSEN},
    [MARK_EDGE] = {.text = "? ", .label = "Unexplored", .style = TEXT_FAINT},
    [MARK_STAIRS] = {.text = ">>", .label = "Stairs", .style = TEXT_GREEN},
    [MARK_RED_STAIRS] = {.text = "RR", .label = "Red stairs", .style = TEXT_RED},
    [MARK_LENS] = {.text = "Q ", .label = "Lens", .style = TEXT_VIOLET},
    [MARK_GREAT_LAMP] = {.text = "LL", .label = "Great lamp", .style = TEXT_CHOSEN},
    [MARK_LAMP] = {.text = "i ", .label = "Unlit lamp", .style = TEXT_STRONG},
    [MARK_HEALTH] = {.text = "H ", .label = "Health", .style = TEXT_GREEN},
    [MARK_SHOT] = {.text = "= ", .label = "Shot", .style = TEXT_BLUE},
    [MARK_OIL] = {.text = "O ", .label = "Oil", .style = TEXT_ORANGE},
    [MARK_DOOR] = {.text = "++", .label = "Door", .style = TEXT_PLAIN},
    [MARK_GOLD_DOOR] = {.text = "GG", .label = "Gold door", .style = TEXT_STRONG},
    [MARK_GOLD_KEY] = {.text = "g-", .label = "Gold key", .style = TEXT_STRONG},
    [MARK_SILVER_DOOR] = {.text = "SS", .label = "Silver door", .style = TEXT_BLUE},
    [MARK_SILVER_KEY] = {.text = "s-", .label = "Silver key", .style = TEXT_BLUE},
    [MARK_VAULT] = {.text = "XX", .label = "Vault", .style = TEXT_VIOLET},
    [MARK_DROP] = {.text = "! ", .label = "Drop", .style = TEXT_ORANGE},
    [MARK_MOVED] = {.text = "**", .label = "Has moved", .style = TEXT_CHOSEN},
    [MARK_GATE] = {.text = "VV", .label = "Gate", .style = TEXT_PLAIN},
    [MARK_LEVER] = {.text = "/ ", .label = "Lever", .style = TEXT_STRONG},
    [MARK_PULLED_LEVER] = {.text = "\\ ", .label = "Pulled lever", .style = TEXT_GREEN},
    [MARK_PLATE] = {.text = "__", .label = "Plate", .style = TEXT_STRONG},
    [MARK_LIFT] = {.text = "^v", .label = "Lift", .style = TEXT_ORANGE},
    [MARK_CASK] = {.text = "C ", .label = "Cask", .style = TEXT_ORANGE},
    [MARK_BARRICADE] = {.text = "BB", .label = "Barricade", .style = TEXT_ORANGE},
    [MARK_FIRE] = {.text = "ww", .label = "Fire", .style = TEXT_RED},
};

static const struct {
    MapMark door, key;
} lock_marks[LOCK_COUNT] = {
    [LOCK_NONE] = {.door = MARK_DOOR},
    [LOCK_GOLD] = {.door = MARK_GOLD_DOOR, .key = MARK_GOLD_KEY},
    [LOCK_SILVER] = {.door = MARK_SILVER_DOOR, .key = MARK_SILVER_KEY},
    [LOCK_SHADOW] = {.door = MARK_VAULT},
};

/* The legend lists only what is on the plan, which is what lets it fit. */
typedef struct {
    const MapLayout *layout;
    const TextWriter *writer;
    bool is_shown[MARK_COUNT];
} Plan;

static void write_mark(Plan *plan, TileCoord coord, MapMark mark)
{
    plan->is_shown[mark] |= automap_layout_write(plan->layout, plan->writer, coord,
                                                 marks[mark].text, marks[mark].style);
}

/* MARK_COUNT for a tile whose mechanism, if it has one, shows nothing. A wide lift has one mark. */
static MapMark mark_of_mechanism(const World *world, TileCoord coord)
{
    const Mechanism *mechanism = level_mechanism(world->level, coord);
    const MechanismState *state = world_mechanism(world, coord);

    if (mechanism == NULL || mechanism->leader != mechanism_index(world->level, mechanism))
        return MARK_COUNT;
    if (state->is_news && mechanism->kind != MECHANISM_ENEMY)
        return MARK_MOVED;
    switch (mechanism->kind) {
    case MECHANISM_GATE:
        return MARK_GATE;
    case MECHANISM_LIFT:
        return MARK_LIFT;
    case MECHANISM_LEVER:
        return state->has_sent ? MARK_PULLED_LEVER : MARK_LEVER;
    case MECHANISM_PLATE:
        return state->has_sent ? MARK_COUNT : MARK_PLATE;
    case MECHANISM_CASK:
        return state->has_sent ? MARK_COUNT : MARK_CASK;
    case MECHANISM_BARRICADE:
        return state->has_sent ? MARK_COUNT : MARK_BARRICADE;
    default:
        return MARK_COUNT;
    }
}

static void mark_tile(Plan *plan, const World *world, TileCoord coord)
{
    const MapSymbol symbol = automap_contents_symbol_at(world, coord);

    plan->is_shown[MARK_DROP] |= automap_contents_is_brink(world, coord);
    if (symbol == MAP_SYMBOL_UNKNOWN)
        return;
    if (world_is_burning(world, coord))
        write_mark(plan, coord, MARK_FIRE);
    else if (mark_of_mechanism(world, coord) != MARK_COUNT)
        write_mark(plan, coord, mark_of_mechanism(world, coord));
    else if (symbol == MAP_SYMBOL_EXIT)
        write_mark(plan, coord,
                   level_is_second_exit(world->level, level_tile(world->level, coord)->exit)
                       ? MARK_RED_STAIRS
                       : MARK_STAIRS);
    else if (symbol == MAP_SYMBOL_DOOR)
        write_mark(plan, coord, lock_marks[world_door(world, coord)->lock].door);
    else if (automap_contents_is_edge(world, coord) && plan->layout->tile_cols > 1)
        write_mark(plan, coord, MARK_EDGE);
}

static void mark_item(Plan *plan, TileCoord coord, const ItemDef *def)
{
    if (def->opens_lock != LOCK_NONE)
        write_mark(plan, coord, lock_marks[def->opens_lock].key);
    else if (def->health > 0)
        write_mark(plan, coord, MARK_HEALTH);
    else if (def->ammo > 0)
        write_mark(plan, coord, MARK_SHOT);
    else if (def->oil > 0)
        write_mark(plan, coord, MARK_OIL);
    else if (def->gives_lens)
        write_mark(plan, coord, MARK_LENS);
}

/* Great lamps open the stairs, so they show before they have been seen. */
static void mark_unlit_lamps(Plan *plan, const Game *game)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        const LampSpawn *spawn = &game->world.level->lamp_spawns[i];
        const bool is_great = spawn->kind == LAMP_GREAT;

        if (!game->lamps[i].is_lit && !lamp_info[spawn->kind].hangs &&
            (is_great || world_tile_state(&game->world, spawn->coord).seen))
            write_mark(plan, spawn->coord, is_great ? MARK_GREAT_LAMP : MARK_LAMP);
    }
}

/* One that is off the plan is marked at its edge, so that it still shows the way. */
static void mark_goal(void *context, TileCoord place)
{
    Plan *plan = context;
    const TileCoord first = plan->layout->first;
    const TileCoord size = plan->layout->size;

    /* The last column and row of the layout are cut short, and have no room for a mark. */
    write_mark(plan,
               (TileCoord){int_clamp(place.x, first.x, first.x + int_max(size.x - 2, 0)),
                           int_clamp(place.y, first.y, first.y + int_max(size.y - 2, 0))},
               MARK_GOAL);
}

static void mark_players(const Automap *automap, const MapLayout *layout, const TextWriter *writer)
{
    static const char *const arrows[COMPASS_COUNT] = {
        [EAST] = "@>", [SOUTH] = "@v", [WEST] = "@<", [NORTH] = "@^"};
    const Game *game = automap->game;

    for (int seat = 0; seat < game->player_count; seat++) {
        if (automap_contents_is_teammate(automap, seat))
            automap_layout_write(layout, writer, coord_of(game->players[seat].position),
                                 (char[]){(char)('1' + seat), '@'}, text_style_of_seat(seat));
    }
    automap_layout_write(layout, writer, coord_of(automap->player->position),
                         arrows[compass_nearest(automap->player->facing)],
                         marks[MARK_PLAYER].style);
}

static void draw_legend(const Plan *plan, int window_cols, const char *keys)
{
    enum { MARGIN = 2, LABEL_COL = 5, LINE_CAPACITY = 64 };
    const MapLayout *layout = plan->layout;
    const TextWriter *writer = plan->writer;
    const Area area = {
        .col = layout->cols, .cols = window_cols - layout->cols, .rows = layout->rows};
    const int end_row = area.rows - 1;
    int row = 1;

    if (area.cols == 0)
        return;
    panel_draw_frame(writer, area, "MAP");
    for (MapMark mark = 0; mark < MARK_COUNT && row < end_row; mark++) {
        if (!plan->is_shown[mark])
            continue;
        text_draw(writer, area.col + MARGIN, row, marks[mark].text, marks[mark].style);
        text_draw(writer, area.col + LABEL_COL, row++, marks[mark].label, TEXT_PLAIN);
    }
    for (row++; *keys != '\0' && row < end_row; row++) {
        const size_t length = strcspn(keys, "\n");
        char line[LINE_CAPACITY];

        snprintf(line, sizeof line, "%.*s", (int)length, keys);
        text_cut(line, area.cols - MARGIN - 1);
        text_draw(writer, area.col + MARGIN, row, line, TEXT_FAINT);
        keys += length + (keys[length] != '\0');
    }
}

void automap_marks_draw(const Automap *automap, const MapLayout *layout, const TextWriter *writer,
                        const char *keys)
{
    const Game *game = automap->game;
    Plan plan = {.layout = layout, .writer = writer, .is_shown[MARK_PLAYER] = true};

    for (int y = 0; y < layout->size.y; y++) {
        for (int x = 0; x < layout->size.x; x++)
            mark_tile(&plan, &game->world, (TileCoord){layout->first.x + x, layout->first.y + y});
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (automap_contents_is_item_seen(game, item))
            mark_item(&plan, item->coord, &game->rules->items[item->kind]);
    }
    mark_unlit_lamps(&plan, game);
    if (!automap->is_overview)
        goals_list_places(game, mark_goal, &plan);
    mark_players(automap, layout, writer);
    if (!coord_equal(automap->cursor, coord_of(automap->player->position)))
        write_mark(&plan, automap->cursor, MARK_CURSOR);
    draw_legend(&plan, automap->cols, keys);
}
