/* A whole level in an archive, so that a save does not depend on the map that it came from. */
#ifndef DIMHALL_LEVEL_LEVEL_SAVE_H
#define DIMHALL_LEVEL_LEVEL_SAVE_H

#include "base/archive.h"
#include "level/art_loader.h"

/*
 * Art is stored by name, and by a colour that stands in if its file has since gone. Fails the
 * archive on any level that level_save_read would refuse.
 */
void level_save_write(Archive *archive, const Level *level);

/*
 * Fills the source's level, which is zeroed. Whatever happens, the caller must level_free it. If
 * the stored level is sound but art that it needs cannot be loaded, this sets the archive's error
 * and returns false without failing the archive, so that the rest can still be checked.
 */
bool level_save_read(Archive *archive, const ArtSource *source);

/* The two fields of a TileCoord that must lie in `level`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be in them */
#define COORD_FIELDS(type, coord, level)                   \
    FIELD("column", type, coord.x, 0, (level)->width - 1), \
        FIELD("row", type, coord.y, 0, (level)->height - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
