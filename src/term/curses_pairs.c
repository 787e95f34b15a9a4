#include "term/curses_pairs.h"

#include "term/provide_curses.h"

#include <limits.h>

#ifdef HAVE_INIT_EXTENDED_PAIR
enum { MAX_PAIRS = UINT16_MAX + 1 };
#elif defined NCURSES_EXT_COLORS
enum { MAX_PAIRS = SHRT_MAX };
#else
enum { MAX_PAIRS = UCHAR_MAX + 1 }; /* whatever terminfo says */
#endif

void pairs_start(Pairs *pairs)
{
    if (!has_colors() || start_color() != OK)
        return;
    use_default_colors();
    pairs->limit = int_min(COLOR_PAIRS, MAX_PAIRS);
}

/* 0 if there is no room. */
static int define(Pairs *pairs, int fg, int bg)
{
    uint16_t *slot = &pairs->of_colours[fg][bg];

    if (*slot == 0 && pairs->defined + 1 < pairs->limit) {
        *slot = (uint16_t)++pairs->defined;
#ifdef HAVE_INIT_EXTENDED_PAIR
        init_extended_pair(*slot, fg, bg);
#else
        init_pair((short)*slot, (short)fg, (short)bg);
#endif
    }
    return *slot;
}

PairChoice pairs_for(Pairs *pairs, Cell cell)
{
    const int number = define(pairs, cell.fg, cell.bg);

    if (number != 0)
        return (PairChoice){number, false};
    return (PairChoice){pairs->of_colours[cell.bg][cell.fg], true};
}
