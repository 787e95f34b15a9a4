/* When step time is suggested. */
#include "unit/screens/frontend_fixture.h"

#include "app/link_advice.h"

static const struct {
    LinkQuality link;
    int suggestions;
} links[] = {
    {.link = {.bytes_per_second = 7000, .round_trip = MILLISECONDS(150)}, .suggestions = 1},
    {.link = {.bytes_per_second = 500000, .round_trip = MILLISECONDS(600)}, .suggestions = 1},
    {.link = {.bytes_per_second = 32000, .round_trip = MILLISECONDS(150)}, .suggestions = 0},
    {.link = {.bytes_per_second = 125000, .round_trip = NEVER}, .suggestions = 0},
};

START_TEST(a_very_poor_link_gets_the_suggestion_once_and_not_at_once)
{
    LinkAdvice advice = {0};
    int suggestions = 0;
    TestUi ui;
    HudNote *note = &ui.frontend.hud.messages.notes[NOTE_STORY];

    ui_open(&ui, fixture_write("m", ">..\n"), ROLE_PLAYER);
    for (int second = 0; second < 60; second++) {
        *note = (HudNote){0};
        link_advice_update(&advice, &ui.frontend.context, links[_i].link, second * SECOND);
        suggestions += strstr(note->text, "step") != NULL;
        ck_assert(second > 3 || suggestions == 0);
    }
    ck_assert_int_eq(suggestions, links[_i].suggestions);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("link_advice", cases)
{
    ADD_FOR_EACH(cases, a_very_poor_link_gets_the_suggestion_once_and_not_at_once, links);
}
