/* When step time and compression are suggested. */
#include "unit/screens/frontend_fixture.h"

#include "app/link_advice.h"

static const struct {
    LinkQuality link;
    const char *word;
    int suggestions;
} links[] = {
    {.link = {.bytes_per_second = 7000, .round_trip = MILLISECONDS(150)},
     .word = "step",
     .suggestions = 1},
    {.link = {.bytes_per_second = 500000, .round_trip = MILLISECONDS(600)},
     .word = "step",
     .suggestions = 1},
    {.link = {.bytes_per_second = 32000, .round_trip = MILLISECONDS(150)},
     .word = "step",
     .suggestions = 0},
    {.link = {.bytes_per_second = 125000, .round_trip = NEVER}, .word = "step", .suggestions = 0},
    {.link = {.bytes_per_second = 32000, .is_ssh = true, .limits_picture = true},
     .word = "ssh -C",
     .suggestions = 1},
    {.link = {.bytes_per_second = 32000, .is_ssh = true}, .word = "ssh -C", .suggestions = 0},
    {.link = {.bytes_per_second = 32000, .limits_picture = true},
     .word = "ssh -C",
     .suggestions = 0},
};

START_TEST(a_poor_link_gets_each_suggestion_once_and_not_at_once)
{
    LinkAdvice advice = {0};
    int suggestions = 0;
    TestUi ui;
    HudNote *note = &ui.frontend.flow.hud.messages.notes[NOTE_STORY];

    ui_open(&ui, fixture_write("m", ">..\n"), ROLE_PLAYER);
    for (int second = 0; second < 60; second++) {
        *note = (HudNote){0};
        link_advice_update(&advice, &ui.frontend.context, links[_i].link, second * SECOND);
        suggestions += strstr(note->text, links[_i].word) != NULL;
        ck_assert(second > 3 || suggestions == 0);
    }
    ck_assert_int_eq(suggestions, links[_i].suggestions);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("link_advice", cases)
{
    ADD_FOR_EACH(cases, a_poor_link_gets_each_suggestion_once_and_not_at_once, links);
}
