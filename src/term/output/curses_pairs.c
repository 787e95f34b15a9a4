#include "term/output/curses_pairs.h"

#include "term/output/provide_curses.h"

#include <assert.h>
#include <limits.h>

#ifdef HAVE_INIT_EXTENDED_PAIR
enum { MAX_PAIRS = UINT16_MAX + 1 };
#elif defined NCURSES_EXT_COLORS
enum { MAX_PAIRS = SHRT_MAX };
#else
enum { MAX_PAIRS = UCHAR_MAX + 1 }; /* whatever terminfo says */
#endif

void curses_pairs_init(CursesPairs *pairs)
{
    assert(pairs->defined == 0 && pairs->limit == 0);
    if (!has_colors())
        return;
    if (start_color() != OK)
        return;
    use_default_colors();
    pairs->limit = int_min(COLOR_PAIRS, MAX_PAIRS);
}

/* Returns the pair's number, or 0 if the table is full. */
static int find_or_define(CursesPairs *pairs, int fg, int bg)
{
    uint16_t *slot = &pairs->of_colours[fg][bg];

    if (*slot == 0 && pairs->defined + 1 < pairs->limit) {
        pairs->defined++;
        *slot = (uint16_t)pairs->defined;
#ifdef HAVE_INIT_EXTENDED_PAIR
        init_extended_pair(*slot, fg, bg);
#else
        init_pair((short)*slot, (short)fg, (short)bg);
#endif
    }
    return *slot;
}

PairChoice curses_pairs_get(CursesPairs *pairs, Cell cell)
{
    /* Eight colours make 64 pairs, and such terminals have 63. Some have no reverse to stand in. */
    enum { SPARE_PAIRS = 8 };
    const int reversed = pairs->of_colours[cell.bg][cell.fg];
    const bool is_nearly_full = pairs->defined + SPARE_PAIRS >= pairs->limit;

    if (is_nearly_full && reversed != 0 && pairs->of_colours[cell.fg][cell.bg] == 0)
        return (PairChoice){.number = reversed, .reversed = true};
    return (PairChoice){.number = find_or_define(pairs, cell.fg, cell.bg)};
}
