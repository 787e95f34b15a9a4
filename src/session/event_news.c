#include "session/event_news.h"

#include <assert.h>

enum { ANY = -1 };

/* The first row that fits is used. Its lesson, if it has one, stands for the news the first time.
 */
static const struct {
    GameEventKind kind;
    int detail;
    const char *news, *lesson;
} rows[] = {
    {GAME_EVENT_OUT_OF_AMMO, ANY, .news = "Out of shot: the pole must do"},
    {GAME_EVENT_SECRET, ANY, .news = "A secret!"},
    {GAME_EVENT_LIFE, ANY, .news = "Another life"},
    {GAME_EVENT_LOCKED, LOCK_GOLD, .news = "This door needs the gold key"},
    {GAME_EVENT_LOCKED, LOCK_SILVER, .news = "This door needs the silver key"},
    {GAME_EVENT_LOCKED, LOCK_SHADOW, .news = "A shadow lock: stand close and press {use}"},
    {GAME_EVENT_UNLOCKED, ANY, .news = "The vault opens"},
    {GAME_EVENT_LAMP_LIT, LAMP_GREAT, .news = "The great lamp heals you",
     .lesson = "The great lamp heals you. If you fall, you will wake here"},
    {GAME_EVENT_LAMP_OUT, LAMP_SMALL, .news = "A lamp has been put out"},
    {GAME_EVENT_CANNOT_LIGHT, LIGHTING_NO_OIL, .news = "No oil",
     .lesson = "You have no oil. Look for a golden flask"},
    {GAME_EVENT_CANNOT_LIGHT, LIGHTING_NO_FLAME, .news = "Your lantern is shuttered",
     .lesson = "Flame comes from your lantern. {shutter} opens it"},
    {GAME_EVENT_CANNOT_LIGHT, LIGHTING_TOO_SOON, .news = "Still smoking",
     .lesson = "This lamp is still smoking: it will take a flame in a moment"},
    {GAME_EVENT_CANNOT_LIGHT, LIGHTING_WET, .news = "Your lantern is wet",
     .lesson = "Your lantern is wet. It dries as time passes, out of the water"},
    {GAME_EVENT_DOUSED, ANY, .news = "The water puts out your lantern"},
    {GAME_EVENT_REKINDLED, ANY, .news = "Your lantern burns again"},
    {GAME_EVENT_EXIT_SHUT, ANY, .news = "The stairs are shut until every great lamp is lit",
     .lesson = "The stairs are shut until every great lamp is lit. {map} shows them"},
    {GAME_EVENT_EXIT_OPEN, ANY, .news = "The stairs are open"},
    {GAME_EVENT_REINFORCEMENT, ANY, .news = "They are coming for you!"},
    {GAME_EVENT_BLOCKED, BLOCKED_BY_SHIELD,
     .news = "His shield stops it. Get round him, or use the pole ({weapon-1})"},
    {GAME_EVENT_BLOCKED, BLOCKED_BY_DARK, .news = "No harm done",
     .lesson = "Nothing hurts him away from a lit brazier"},
    {GAME_EVENT_SHIELD_BROKEN, ANY, .news = "His shield breaks"},
    {GAME_EVENT_STUNNED, ANY, .news = "He is stunned!"},
    {GAME_EVENT_BOSS_PHASE, BOSS_PHASE_CHARGE,
     .news = "He lowers his head. Stand before something solid, and dodge"},
    {GAME_EVENT_BOSS_PHASE, BOSS_PHASE_DARK,
     .news = "He smothers the light. Bring him to a brazier"},
    {GAME_EVENT_BRINK, ANY, .news = "A drop. Stop, then press once more to go over"},
    {GAME_EVENT_DROP, ANY, .news = ""},
    {GAME_EVENT_PLATE, ANY, .news = "A plate sinks"},
    {GAME_EVENT_NEEDS_SIGNAL, ANY, .news = "It is worked from somewhere else"},
    {GAME_EVENT_POUR, ANY,
     .lesson = "Oil spreads. {use} lights it from here, or a flare from afar"},
    {GAME_EVENT_CANNOT_POUR, ANY, .news = "There is no floor there to pour on"},
    {GAME_EVENT_CASK, 0, .news = "The cask spills its oil"},
    {GAME_EVENT_CASK, ANY, .news = "Oil, from the cask"},
    {GAME_EVENT_BARRICADE, ANY, .news = "The barricade burns through"},
    {GAME_EVENT_NEEDS_FIRE, ANY,
     .news = "Only fire will clear it: burning oil, or a flare ({flare})"},
    {GAME_EVENT_RELIT, ANY, .news = "A sentry lights the lamp again"},
    {GAME_EVENT_LOUD_STEP, HAZARD_NONE,
     .lesson = "Gravel is loud. Stone is quieter, and carpet silent"},
    {GAME_EVENT_SUSPICION, ANY,
     .lesson = "A ? means that it has heard something, and will come to look"},
};
static_assert(COUNT_OF(rows) <= 64, "LessonsGiven has a bit for each row");

const char *event_news_tell(LessonsGiven *given, const GameEvent *event, const Run *run)
{
    /* Nobody wakes again in the descent. */
    const bool is_lesson_false = event->kind == GAME_EVENT_LAMP_LIT && run_is_descent(run);

    if (event->kind == GAME_EVENT_PICKUP)
        return item_info[event->detail].title;
    if (event->kind == GAME_EVENT_LENS)
        return lens_info[event->detail].title;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const uint64_t bit = UINT64_C(1) << i;

        if (rows[i].kind != event->kind ||
            (rows[i].detail != ANY && rows[i].detail != event->detail))
            continue;
        if (rows[i].lesson == NULL || is_lesson_false || (given->rows & bit) != 0)
            return rows[i].news;
        given->rows |= bit;
        return rows[i].lesson;
    }
    return NULL;
}
