#include "generator/marks.h"

#include <limits.h>

static const MarkDef mark_defs[UCHAR_MAX + 1] = {
    [MARK_WALL] = {.kind = MARK_KIND_WALL},
    [MARK_ORNAMENT] = {.kind = MARK_KIND_WALL},
    [MARK_GLOWING_WALL] = {.kind = MARK_KIND_WALL},
    [MARK_DOORWAY] = {.kind = MARK_KIND_WALL},
    [MARK_STAIRS] = {.kind = MARK_KIND_WALL, .meaning = "exit"},

    [MARK_FLOOR] = {.kind = MARK_KIND_FLOOR},
    [','] = {.kind = MARK_KIND_FLOOR, .meaning = "floor floor-carpet"},
    [':'] = {.kind = MARK_KIND_FLOOR, .meaning = "floor floor-checker ceiling=ceiling-vault"},
    ['~'] = {.kind = MARK_KIND_PASSABLE, .meaning = "floor floor-water hazard=water"},
    [';'] = {.kind = MARK_KIND_PASSABLE, .meaning = "floor floor-water hazard=water light=#3868B0"},
    ['^'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "floor floor-lava hazard=lava"},
    ['/'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "floor floor-lava hazard=lava light=#A03008"},

    [MARK_SMALL_LAMP] = {.kind = MARK_KIND_OBSTACLE, .meaning = "lamp small"},
    ['I'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "lamp small lit=yes"},
    [MARK_GREAT_LAMP] = {.kind = MARK_KIND_OBSTACLE, .meaning = "lamp great"},
    ['f'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "prop brazier light=#FF9840"},
    ['c'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "prop candles light=#C08040"},

    ['o'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "prop pillar"},
    ['u'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "prop urn"},
    ['O'] = {.kind = MARK_KIND_OBSTACLE, .meaning = "prop well"},
    [MARK_STATUE] = {.kind = MARK_KIND_OBSTACLE, .meaning = "prop statue"},
    [MARK_FURNITURE] = {.kind = MARK_KIND_OBSTACLE},
    [MARK_CLUTTER] = {.kind = MARK_KIND_OBSTACLE},
    [MARK_LITTER] = {.kind = MARK_KIND_PASSABLE},
    ['|'] = {.kind = MARK_KIND_PASSABLE, .meaning = "decor chains"},
    ['g'] = {.kind = MARK_KIND_PASSABLE, .meaning = "decor guide-stairs light=#30A060"},
    [MARK_START] = {.kind = MARK_KIND_PASSABLE},

    ['&'] = {.kind = MARK_KIND_PASSABLE, .meaning = "item oil"},
    ['-'] = {.kind = MARK_KIND_PASSABLE, .meaning = "item powder"},
    ['!'] = {.kind = MARK_KIND_PASSABLE, .meaning = "item tonic"},
    [MARK_PRIZE] = {.kind = MARK_KIND_POST},
    [MARK_LENS] = {.kind = MARK_KIND_POST},
    [MARK_TREASURE] = {.kind = MARK_KIND_POST},
    [MARK_SUPPLY] = {.kind = MARK_KIND_POST},

    ['s'] = {.kind = MARK_KIND_POST},
    ['z'] = {.kind = MARK_KIND_POST},
    ['p'] = {.kind = MARK_KIND_POST},
    ['h'] = {.kind = MARK_KIND_POST},
    ['v'] = {.kind = MARK_KIND_POST},
    ['k'] = {.kind = MARK_KIND_POST},
    [MARK_WARDEN] = {.kind = MARK_KIND_POST},
    [MARK_RESERVE] = {.kind = MARK_KIND_POST},

    [MARK_ROCK] = {.kind = MARK_KIND_WALL, .is_generated = true},
    [MARK_SECRET] = {.kind = MARK_KIND_WALL, .is_generated = true},
    [MARK_DOOR] = {.kind = MARK_KIND_PASSABLE, .is_generated = true},
    [MARK_ITEM] = {.kind = MARK_KIND_PASSABLE, .is_generated = true},
    [MARK_ENEMY] = {.kind = MARK_KIND_PASSABLE, .is_generated = true},
    [MARK_CORRIDOR_LIGHT] = {.kind = MARK_KIND_PASSABLE, .is_generated = true},
    [MARK_GOLD_GUIDE] = {.kind = MARK_KIND_PASSABLE,
                         .meaning = "decor guide-gold light=#C09030",
                         .is_generated = true},
    [MARK_SILVER_GUIDE] = {.kind = MARK_KIND_PASSABLE,
                           .meaning = "decor guide-silver light=#6090D0",
                           .is_generated = true},
    [MARK_VAULT_GUIDE] = {.kind = MARK_KIND_PASSABLE,
                          .meaning = "decor guide-vault light=#8040C0",
                          .is_generated = true},
};

const MarkDef *mark_def(char mark)
{
    return &mark_defs[(unsigned char)mark];
}
