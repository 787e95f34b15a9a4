#include "render/text/text_edges.h"

#include <stdlib.h>

/* The rows at which an edge enters and leaves a column. */
typedef struct {
    float left, right;
} Edge;

bool text_edges_are_in_plane(const Slice *a, const Slice *b)
{
    const bool faces_along_x = a->hit.face == EAST || a->hit.face == WEST;
    const Fixed step =
        faces_along_x ? a->position.x - b->position.x : a->position.y - b->position.y;

    return a->hit.face == b->hit.face && abs(step) <= FIXED_ONE / 8 && a->kind != SLICE_SKY &&
           b->kind != SLICE_SKY;
}

/* A slice of column `x` in the same plane; or NULL, as beyond the view. */
static const Slice *find_in_plane(const View *view, const Slice *slice, int x)
{
    if (x < 0 || x >= view->size.width)
        return NULL;

    const Span slices = view_column_at(view, x)->slices;
    for (int i = slices.first; i < slices.end; i++) {
        if (text_edges_are_in_plane(slice, &view->slices.items[i]))
            return &view->slices.items[i];
    }
    return NULL;
}

/* The row of an edge where a column meets its neighbour. Where the plane ends, the edge runs on. */
static float row_at_side(const View *view, const Slice *slice, Fixed height, int x, int step)
{
    const Slice *ahead = find_in_plane(view, slice, x + step);
    const Slice *behind = find_in_plane(view, slice, x - step);
    const float row = text_edges_row_of(view, slice, height);

    if (ahead != NULL && ahead->ray != slice->ray)
        return (row + text_edges_row_of(view, ahead, height)) / 2;
    return behind != NULL ? row + (row - text_edges_row_of(view, behind, height)) / 2 : row;
}

/* False if the slice has no such end, or something nearer hides it. */
static bool find_edge(const View *view, const Slice *slice, int x, bool is_top, Edge *edge)
{
    static const float rounding = 0.51F;
    const Fixed height = is_top ? slice->high : slice->low;
    const float row = text_edges_row_of(view, slice, height);
    const bool is_hidden =
        is_top ? slice->rows.first > 0 && row < (float)slice->rows.first - rounding
               : slice->rows.end < view->size.height && row > (float)slice->rows.end + rounding;

    if (is_hidden || (is_top ? slice->is_cut_above : slice->is_cut_below))
        return false;
    *edge = (Edge){row_at_side(view, slice, height, x, -1), row_at_side(view, slice, height, x, 1)};
    return true;
}

static void draw_line(const TextPen *pen, int x, Edge edge, Rgb colour)
{
    static const float min_slope_for_slashes = 0.15F;
    const int from = (int)lroundf(edge.left);
    const int to = (int)lroundf(edge.right);
    const int half_rows = (int)lroundf(edge.left + edge.right);

    if (fabsf(edge.right - edge.left) < min_slope_for_slashes) {
        if (half_rows > 0)
            text_pen_put(pen, x, (half_rows - 1) / 2, half_rows % 2 == 0 ? L'_' : L'-', colour);
        return;
    }
    if (from == to)
        text_pen_put(pen, x, from - 1, L'_', colour);
    for (int y = int_min(from, to); y < int_max(from, to); y++)
        text_pen_put(pen, x, y, to > from ? L'\\' : L'/', colour);
}

void text_edges_draw_lines(const TextPen *pen, const Slice *slice, int x, Rgb colour)
{
    /* One line for each step is a stair, and two are a tangle. */
    const bool is_small_step = slice_is_stair(slice) && slice->rows.end - slice->rows.first < 3;
    Edge edge;

    if (slice->kind != SLICE_CEILING && find_edge(pen->view, slice, x, true, &edge))
        draw_line(pen, x, edge, colour);
    if (slice->kind != SLICE_FLOOR && !is_small_step &&
        find_edge(pen->view, slice, x, false, &edge))
        draw_line(pen, x, edge, colour);
}

void text_edges_draw_blocks(const TextPen *pen, const Slice *wall, int x, Rgb colour)
{
    for (int is_top = true; is_top >= false; is_top--) {
        Edge edge;

        if (!find_edge(pen->view, wall, x, is_top, &edge))
            continue;

        /* A tie goes towards the wall's middle at both ends, so that they mirror each other. */
        const int view_half_rows = 2 * pen->view->size.height;
        const float sum = edge.left + edge.right;
        const int half_rows =
            is_top ? (int)lroundf(sum) : view_half_rows - (int)lroundf((float)view_half_rows - sum);
        const int row_behind =
            int_clamp(half_rows / 2 + (is_top ? -1 : 1), 0, pen->view->size.height - 1);
        const Slice *behind = view_slice_at(pen->view, x, row_behind);

        /* Against another lit wall, the empty half of the cell would be a black gap. */
        if (behind != wall && behind->kind == SLICE_WALL && light_sample_is_lit(behind->light))
            continue;
        if (half_rows > 0 && half_rows % 2 != 0)
            text_pen_put(pen, x, half_rows / 2, is_top ? L'▄' : L'▀', colour);
    }
}
