#include "editor/document/history.h"

#include "base/memory.h"

#include <string.h>

static TileRect bounds_of(const MapContents *map)
{
    return (TileRect){.width = map->width, .height = map->height};
}

static DocumentCell *row_at(const MapContents *map, int x, int y)
{
    return &map->cells[y * map->width + x];
}

/* The copy has no header. */
static MapContents copy_part(const MapContents *map, TileRect rect)
{
    const MapContents part = {.cells = NEW(DocumentCell, tile_rect_area(rect)),
                              .width = rect.width,
                              .height = rect.height};

    for (int y = 0; y < rect.height; y++)
        memcpy(row_at(&part, 0, y), row_at(map, rect.x, rect.y + y),
               (size_t)rect.width * sizeof(DocumentCell));
    return part;
}

static void free_contents(const MapContents *map)
{
    free(map->header.bytes);
    free(map->cells);
}

static void replace_contents(MapContents *to, const MapContents *from)
{
    free_contents(to);
    *to = copy_part(from, bounds_of(from));
    to->header = header_text_copy(&from->header);
}

void history_init(History *history, const Document *document, int max_mib)
{
    *history = (History){.max_bytes = (size_t)max_mib * BYTES_PER_MIB};
    replace_contents(&history->committed, &document->map);
}

static void drop_steps_from(History *history, int first)
{
    for (; history->step_count > first; history->step_count--)
        free_contents(&history->steps[history->step_count - 1].part);
}

void history_free(History *history)
{
    drop_steps_from(history, 0);
    free(history->steps);
    free_contents(&history->committed);
    *history = (History){0};
}

/* The two are of one size. Empty if their grids are equal. */
static TileRect find_changes(const MapContents *a, const MapContents *b)
{
    TileCoord low = {a->width, a->height};
    TileCoord high = {-1, -1};

    for (int y = 0; y < a->height; y++) {
        if (memcmp(row_at(a, 0, y), row_at(b, 0, y), (size_t)a->width * sizeof(DocumentCell)) == 0)
            continue;
        for (int x = 0; x < a->width; x++) {
            if (memcmp(row_at(a, x, y), row_at(b, x, y), sizeof(DocumentCell)) != 0) {
                low = (TileCoord){int_min(low.x, x), int_min(low.y, y)};
                high = (TileCoord){int_max(high.x, x), y};
            }
        }
    }
    return high.y >= 0 ? tile_rect_between(low, high) : (TileRect){0};
}

static size_t bytes_of(const HistoryStep *step)
{
    const MapContents *part = &step->part;

    return sizeof *step + (size_t)(part->width * part->height) * sizeof *part->cells +
           (part->header.bytes != NULL ? strlen(part->header.bytes) : 0);
}

/* There must be no step to redo. The last step stays, whatever its size. */
static void forget_oldest_steps(History *history)
{
    int first = history->done - 1;
    size_t bytes = bytes_of(&history->steps[first]);

    while (first > 0 && (bytes += bytes_of(&history->steps[first - 1])) <= history->max_bytes)
        first--;
    for (int i = 0; i < first; i++)
        free_contents(&history->steps[i].part);
    history->done -= first;
    history->step_count = history->done;
    memmove(history->steps, &history->steps[first], (size_t)history->done * sizeof *history->steps);
}

bool history_commit(History *history, const Document *document)
{
    const MapContents *old = &history->committed;
    const MapContents *new = &document->map;
    const bool changes_header = strcmp(old->header.bytes, new->header.bytes) != 0;
    HistoryStep step = {.resizes = old->width != new->width || old->height != new->height};

    step.rect = step.resizes ? bounds_of(old) : find_changes(old, new);
    if (!changes_header && tile_rect_area(step.rect) == 0)
        return false;
    step.part = copy_part(old, step.rect);
    if (changes_header)
        step.part.header = header_text_copy(&old->header);
    drop_steps_from(history, history->done);
    history->steps = memory_resize(history->steps, (size_t)(history->done + 1) * sizeof step);
    history->steps[history->step_count++] = step;
    history->done++;
    forget_oldest_steps(history);
    replace_contents(&history->committed, new);
    return true;
}

void history_revert(const History *history, Document *document)
{
    replace_contents(&document->map, &history->committed);
    document_refresh(document);
}

static void swap_tiles(HistoryStep *step, MapContents *map)
{
    MapContents other = *map;

    if (step->resizes) {
        *map = step->part;
        map->header = other.header;
    } else {
        other = copy_part(map, step->rect);
        for (int y = 0; y < step->rect.height; y++)
            memcpy(row_at(map, step->rect.x, step->rect.y + y), row_at(&step->part, 0, y),
                   (size_t)step->rect.width * sizeof(DocumentCell));
        free(step->part.cells);
    }
    other.header = step->part.header;
    step->part = other;
}

const HistoryStep *history_move(History *history, Document *document, int direction)
{
    const int index = direction < 0 ? history->done - 1 : history->done;

    if (index < 0 || index == history->step_count)
        return NULL;

    HistoryStep *step = &history->steps[index];
    swap_tiles(step, &history->committed);
    if (step->part.header.bytes != NULL) {
        const HeaderText header = history->committed.header;

        history->committed.header = step->part.header;
        step->part.header = header;
    }
    history->done += direction;
    history_revert(history, document);
    return step;
}
