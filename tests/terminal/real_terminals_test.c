/* The game against the answers of real terminals: what it makes of each, and what it leaves. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include <stdio.h>

#define XTVERSION(text) "\033P>|" text "\033\\"

/* The first seven were recorded from the terminals. The rest are from their sources. */
static const struct {
    const char *term;
    TerminalModel model;
    const char *name, *colours, *glyphs;
    bool is_capped;
} terminals[] = {
    {.term = "TERM=xterm-256color",
     .model = {.version = XTVERSION("XTerm(379)"),
               .da2 = "\033[>41;379;0c",
               .da1 = "\033[?64;1;2;6;9;15;16;17;18;21;22;28c",
               .synchronized = "\033[?2026;0$y",
               .palette = MODEL_PALETTE_WORKS},
     .name = "xterm",
     .colours = "256, our own",
     .glyphs = "half"},
    {.term = "TERM=xterm-kitty",
     .model = {.version = XTVERSION("kitty(0.26.5)"),
               .da2 = "\033[>1;4000;26c",
               .da1 = "\033[?62;c",
               .synchronized = "\033[?2026;2$y",
               .has_kitty_keys = true,
               .palette = MODEL_PALETTE_WORKS},
     .name = "kitty",
     .colours = "256, our own",
     .glyphs = "sextant"},
    {.term = "TERM=xterm-256color",
     .model = {.da2 = "\033[>65;7006;1c",
               .da1 = "\033[?65;1;9c",
               .synchronized = "\033[?2026;4$y",
               .palette = MODEL_PALETTE_WORKS},
     .name = "VTE",
     .colours = "256, our own",
     .glyphs = "sextant"},
    {.term = "TERM=xterm-256color",
     .model = {.version = XTVERSION("Konsole 22.12.3"),
               .da2 = "\033[>1;115;0c",
               .da1 = "\033[?62;1;4c",
               .palette = MODEL_PALETTE_READ_ONLY},
     .name = "Konsole",
     .colours = "24-bit",
     .glyphs = "sextant"},
    {.term = "TERM=alacritty",
     .model = {.da2 = "\033[>0;1700;1c",
               .da1 = "\033[?6c",
               .palette = MODEL_PALETTE_WORKS,
               .answers_colours_late = true},
     .name = "Alacritty",
     .colours = "256, our own",
     .glyphs = "half"},
    {.term = "TERM=st-256color",
     .model = {.da1 = "\033[?6c", .palette = MODEL_PALETTE_WORKS},
     .name = "st",
     .colours = "256, our own",
     .glyphs = "half"},
    {.term = "TERM=rxvt-unicode-256color",
     .model = {.da2 = "\033[>85;95;0c",
               .da1 = "\033[?1;2c",
               .synchronized = "\033[?2026;0$y",
               .palette = MODEL_PALETTE_WORKS,
               .ignores_colour_reset = true},
     .name = "urxvt",
     .colours = "256, our own",
     .glyphs = "half"},
    {.term = "TERM=xterm-ghostty",
     .model = {.version = XTVERSION("ghostty 1.2.0"),
               .da2 = "\033[>1;10;0c",
               .da1 = "\033[?62;22c",
               .synchronized = "\033[?2026;2$y",
               .has_kitty_keys = true,
               .palette = MODEL_PALETTE_WORKS},
     .name = "Ghostty",
     .colours = "256, our own",
     .glyphs = "octant"},
    {.term = "TERM=foot",
     .model = {.version = XTVERSION("foot(1.13.1)"),
               .da2 = "\033[>1;011301;0c",
               .da1 = "\033[?62;4;22c",
               .has_kitty_keys = true,
               .palette = MODEL_PALETTE_WORKS},
     .name = "foot",
     .colours = "256, our own",
     .glyphs = "sextant"},
    {.term = "TERM=xterm",
     .model = {.da2 = "\033[>0;136;0c", .da1 = "\033[?6c", .palette = MODEL_PALETTE_READ_ONLY},
     .name = "PuTTY",
     .colours = "24-bit",
     .glyphs = "half"},
    {.term = "TERM=xterm-256color",
     .model = {.da2 = "\033[>1;95;0c", .da1 = "\033[?1;2c"},
     .name = "Terminal.app",
     .colours = "256, stock",
     .glyphs = "half"},
    {.term = "TERM=xterm-256color",
     .model = {.da2 = "\033[>1;10;0c", .da1 = "\033[?62c"},
     .name = "mosh",
     .colours = "256, stock",
     .glyphs = "half",
     .is_capped = true},
};

static TerminalSetup setup_for(int index)
{
    return (TerminalSetup){.environment = {terminals[index].term},
                           .profile = PROFILE_PLAIN,
                           .model = &terminals[index].model};
}

static void assert_reported(Terminal *terminal, const char *subject, const char *found)
{
    char line[128];

    snprintf(line, sizeof line, "%-21s%s", subject, found);
    ASSERT_CONTAINS(emulator_text(&terminal->emulator), line);
}

START_TEST(each_terminal_is_recognised)
{
    TerminalSetup setup = setup_for(_i);
    Terminal terminal;

    setup.arguments[0] = "--diagnose";
    terminal_start(&terminal, setup);
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    assert_reported(&terminal, "terminal:", terminals[_i].name);
    assert_reported(&terminal, "colours:", terminals[_i].colours);
    assert_reported(&terminal, "glyphs:", terminals[_i].glyphs);
    assert_reported(&terminal,
                    "receipts:", terminals[_i].is_capped ? "only from" : "for every frame");
    terminal_end(&terminal);
}
END_TEST

START_TEST(no_answer_is_a_key_and_a_theme_is_put_back_exactly)
{
    const bool loads_palette = terminals[_i].model.palette == MODEL_PALETTE_WORKS;
    Terminal terminal;
    TerminalSetup setup = setup_for(_i);

    /* The emulator sees nothing before it is pumped. */
    setup.level = fixture_path("keep.map");
    terminal_start(&terminal, setup);
    for (int number = 16; number < EMULATOR_COLOURS - 1; number += number < 21 ? 1 : 7)
        emulator_set_theme_colour(&terminal.emulator, number, 0x102030 + (Rgb)number);
    driver_wait_for(&terminal, " quit");
    AWAIT(&terminal, !loads_palette || emulator_count_recoloured(&terminal.emulator) > 50);
    driver_wait_until_still(&terminal);
    ck_assert(!driver_sees(&terminal, "MENU") && !driver_sees(&terminal, "RUN"));
    ck_assert(!terminal.emulator.saw_several_colours_at_once);

    terminal_send(&terminal, "\003");
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_konsole_that_garbles_both_key_protocols_is_kept_to_plain_keys)
{
    static const TerminalModel konsole = {.version = XTVERSION("Konsole 26.08.0"),
                                          .da2 = "\033[>1;115;0c",
                                          .da1 = "\033[?62;1;4c",
                                          .has_kitty_keys = true};
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.model = &konsole});
    AWAIT(&terminal, !terminal.emulator.modes[9001] && terminal.emulator.key_pushes == 0);
    driver_type(&terminal, "\033", "MENU");

    terminal_send(&terminal, "\032");
    AWAIT(&terminal, terminal.stopped && terminal_is_drained(&terminal));
    terminal_continue(&terminal);
    AWAIT(&terminal, terminal.emulator.modes[2004] && terminal_is_drained(&terminal));
    ck_assert(!terminal.emulator.modes[9001] && terminal.emulator.key_pushes == 0);
    terminal_send(&terminal, "\003");
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
}
END_TEST

static const struct {
    const char *pause, *quit, *yes;
} layouts[] = {{"з", "Й", "н"}, {"π", ";", "υ"}};

START_TEST(the_letter_keys_work_on_a_russian_or_greek_layout_with_no_key_protocol)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.profile = PROFILE_PLAIN});
    driver_type(&terminal, layouts[_i].pause, "PAUSED");
    driver_type(&terminal, layouts[_i].quit, "Quit?");
    terminal_send(&terminal, layouts[_i].yes);
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    terminal_end(&terminal);
}
END_TEST

TEST_SUITE("real_terminals", cases)
{
    ADD_FOR_EACH(cases, each_terminal_is_recognised, terminals);
    ADD_FOR_EACH(cases, no_answer_is_a_key_and_a_theme_is_put_back_exactly, terminals);
    tcase_add_test(cases, a_konsole_that_garbles_both_key_protocols_is_kept_to_plain_keys);
    ADD_FOR_EACH(cases, the_letter_keys_work_on_a_russian_or_greek_layout_with_no_key_protocol,
                 layouts);
}
