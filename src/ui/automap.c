#include "ui/automap.h"

bool automap_is_painted(const Automap *automap)
{
    const RenderStyle *style = &automap->style;

    return renderer_look_has_picture(style->look) && style->colours >= COLOURS_256 &&
           style->glyphs != GLYPHS_SPACE;
}

TileCoord automap_coord_at(const Automap *automap, int col, int row)
{
    if (automap_is_painted(automap))
        return automap_paint_coord_at(automap, col, row);
    return automap_write_coord_at(automap, col, row);
}
