#include "level/roster.h"

#include <stdio.h>

typedef struct {
    const ArtSource *source;
    Error *error;
    bool loaded;
} Loader;

static void load(Loader *loader, const char *prefix, const char *stem, const char *suffix,
                 ArtId *id)
{
    const ArtSource *source = loader->source;
    char name[LEVEL_NAME_CAPACITY];

    snprintf(name, sizeof name, "%s%s%s", prefix, stem, suffix);
    loader->loaded =
        loader->loaded && art_load(source, name, place_start(source->map_path), id, loader->error);
}

static void load_enemies(Loader *loader, Level *level)
{
    static const char *const poses[POSE_COUNT] = {
        "", "-walk-1", "", "-walk-2", "", "-aim", "-fire", "-pain", "-fall-1", "-fall-2", "-dead"};
    bool present[ENEMY_COUNT] = {false};

    for (int i = 0; i < level->post_count; i++)
        present[level->posts[i].kind] = true;
    for (int kind = 0; kind < ENEMY_COUNT; kind++) {
        for (int pose = 0; pose < POSE_COUNT && present[kind]; pose++)
            load(loader, "", enemy_names[kind], poses[pose], &level->roster.enemies[kind][pose]);
    }
}

bool roster_load(const ArtSource *source, Error *error)
{
    static const char *const hands[HAND_COUNT] = {"", "-1", "-2"};
    Level *level = source->level;
    Roster *roster = &level->roster;
    Loader loader = {source, error, true};

    load_enemies(&loader, level);
    for (ItemKind kind = 0; kind < ITEM_COUNT && level->pickup_count + level->post_count > 0;
         kind++)
        load(&loader, item_keys(kind) != 0 ? "" : "item-", item_names[kind], "",
             &roster->items[kind]);
    for (int kind = 0; kind < WEAPON_COUNT; kind++) {
        for (int hand = 0; hand < HAND_COUNT; hand++)
            load(&loader, "hand-", weapon_names[kind], hands[hand], &roster->hands[kind][hand]);
    }
    load(&loader, "", "fireball", "", &roster->motes[MOTE_FIREBALL]);
    load(&loader, "", "spark", "", &roster->motes[MOTE_SPARK]);
    return loader.loaded;
}
