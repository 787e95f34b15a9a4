#include "formats/wolf/wolf_games.h"

enum { GREY_CEILING = 29, EPISODE_SLOTS = 10, BOSS_SLOT = 8, SECRET_SLOT = 9 };

static WolfSlot slot_of_3d(int slot)
{
    static const struct {
        uint8_t ceilings[EPISODE_SLOTS];
        uint16_t par_seconds[EPISODE_SLOTS];
        int after_secret; /* the slot that its secret floor leads back to */
    } episodes[] = {
        {{29, 29, 29, 29, 29, 29, 29, 29, 29, 191}, {90, 120, 120, 210, 180, 180, 150, 150}, 1},
        {{78, 78, 78, 29, 141, 78, 29, 45, 29, 141}, {90, 210, 180, 120, 240, 360, 60, 180}, 1},
        {{29, 29, 29, 29, 29, 45, 221, 29, 29, 152}, {90, 90, 150, 150, 210, 150, 120, 360}, 7},
        {{29, 157, 45, 221, 221, 157, 45, 77, 29, 221}, {120, 120, 90, 60, 270, 210, 120, 270}, 3},
        {{125, 29, 45, 45, 221, 215, 29, 29, 29, 45}, {150, 90, 150, 150, 240, 180, 270, 210}, 5},
        {{29, 29, 29, 29, 221, 221, 125, 221, 221, 221},
         {390, 240, 270, 360, 300, 330, 330, 510},
         3},
    };
    const bool is_known = slot / EPISODE_SLOTS < COUNT_OF(episodes);
    const int episode = slot / EPISODE_SLOTS % COUNT_OF(episodes);
    const int floor = slot % EPISODE_SLOTS;
    const int first = slot - floor;
    WolfSlot facts = {.ceiling = is_known ? episodes[episode].ceilings[floor] : GREY_CEILING,
                      .par_seconds = is_known ? episodes[episode].par_seconds[floor] : 0,
                      .onward_slot = floor == BOSS_SLOT ? WOLF_NO_SLOT : slot + 1,
                      .secret_slot = floor == SECRET_SLOT ? WOLF_NO_SLOT : first + SECRET_SLOT,
                      .is_for_boss = floor == BOSS_SLOT};

    if (floor == SECRET_SLOT)
        facts.onward_slot = first + episodes[episode].after_secret;
    return facts;
}

/* It is one episode. Two secret floors follow the eighteenth, from which the spear leads to the
 * last. */
static WolfSlot slot_of_spear(int slot)
{
    static const WolfSlot slots[] = {
        {111, 90, 1, WOLF_NO_SLOT, false},
        {79, 210, 2, WOLF_NO_SLOT, false},
        {29, 165, 3, WOLF_NO_SLOT, false},
        {222, 210, 4, 18, false},
        {223, 0, 5, WOLF_NO_SLOT, true},
        {46, 270, 6, WOLF_NO_SLOT, false},
        {127, 195, 7, WOLF_NO_SLOT, false},
        {158, 165, 8, WOLF_NO_SLOT, false},
        {174, 285, 9, WOLF_NO_SLOT, false},
        {127, 0, 10, WOLF_NO_SLOT, true},
        {29, 390, 11, WOLF_NO_SLOT, false},
        {222, 270, 12, 19, false},
        {223, 165, 13, WOLF_NO_SLOT, false},
        {222, 270, 14, WOLF_NO_SLOT, false},
        {223, 360, 15, WOLF_NO_SLOT, false},
        {222, 0, 16, WOLF_NO_SLOT, true},
        {225, 360, 17, WOLF_NO_SLOT, false},
        {220, 0, 20, WOLF_NO_SLOT, true},
        {46, 0, 4, WOLF_NO_SLOT, false},
        {29, 0, 12, WOLF_NO_SLOT, false},
        {220, 0, WOLF_NO_SLOT, WOLF_NO_SLOT, true},
    };

    return slot < COUNT_OF(slots) ? slots[slot]
                                  : (WolfSlot){GREY_CEILING, 0, slot + 1, WOLF_NO_SLOT, false};
}

WolfSlot wolf_games_slot(WolfGame game, int slot)
{
    return game == WOLF_SPEAR ? slot_of_spear(slot) : slot_of_3d(slot);
}
