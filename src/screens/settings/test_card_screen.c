#include "screens/settings/test_card_screen.h"

#include "screens/settings/settings_change.h"
#include "screens/settings/test_card.h"
#include "screens/widgets/menu.h"

/* From the safest to the most demanding, and then those for modest terminals. */
static const ColourMode colour_order[] = {COLOURS_AUTO,      COLOURS_256, COLOURS_CUSTOM,
                                          COLOURS_TRUECOLOR, COLOURS_16,  COLOURS_8,
                                          COLOURS_NONE};

static void begin_trial(Screen *screen)
{
    Settings *settings = screen->context->settings;
    const char *terminal = screen->context->window->capabilities->name;

    if (!settings->trial.is_on)
        settings->trial =
            (StyleTrial){.is_on = true,
                         .glyphs = settings_value_on_terminal(settings, SETTING_GLYPHS, terminal),
                         .colours = settings_value_on_terminal(settings, SETTING_COLORS, terminal)};
}

/* However the screen is closed, the terminal goes back to the choices that were kept. */
static void end_trial(Screen *screen)
{
    screen->context->settings->trial.is_on = false;
}

static void step_glyphs(Screen *screen, int unused, int step)
{
    int *glyphs = &screen->context->settings->trial.glyphs;

    (void)unused;
    do
        *glyphs = setting_step(SETTING_GLYPHS, *glyphs, step);
    while (!test_card_offers(screen->context, (GlyphSet)*glyphs));
}

static void step_colours(Screen *screen, int unused, int step)
{
    const int count = COUNT_OF(colour_order);
    int *colours = &screen->context->settings->trial.colours;
    int index = 0;

    (void)unused;
    while ((int)colour_order[index] != *colours)
        index++;
    *colours = (int)colour_order[(index + step + count) % count];
}

/* The menu takes the keys, but is not drawn. Its lines are in the order of TestCardPart. */
static void build_menu(const Screen *screen, Menu *menu)
{
    const StyleTrial *trial = &screen->context->settings->trial;

    menu->panel.title = "TEST CARD";
    menu_add(menu, "Glyphs", glyph_set_names[trial->glyphs], (MenuAction){.adjust = step_glyphs});
    menu_add(menu, "Colours", colour_mode_names[trial->colours],
             (MenuAction){.adjust = step_colours});
}

static void keep_trial(const ScreenContext *context)
{
    const StyleTrial trial = context->settings->trial;
    const TerminalKey terminal = terminal_key_from(context->window->capabilities->name);
    const TerminalChoice choices[] = {
        {.terminal = terminal, .setting = SETTING_GLYPHS, .value = trial.glyphs},
        {.terminal = terminal, .setting = SETTING_COLORS, .value = trial.colours}};

    screen_stack_pop(context->stack);
    settings_change_for_terminal(context, choices, COUNT_OF(choices));
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    if (key->is_fresh && !key->is_chord && key->event.key == KEY_RETURN) {
        keep_trial(screen->context);
        return true;
    }
    if (menu_key(screen, key))
        return true;

    /* The screens that these keys open must be readable. */
    if (key->is_fresh && (key->action == ACTION_QUIT || key->action == ACTION_HELP)) {
        screen_stack_pop(screen->context->stack);
        return false;
    }
    return true;
}

static void take_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag)
{
    if (is_of_drag && event->phase == MOUSE_RELEASED)
        screen_stack_pop(screen->context->stack);
}

static void draw(const Screen *screen, const DrawTarget *target)
{
    test_card_draw(screen->context, target, (TestCardPart)screen->chosen_line);
}

static Hash picture_signature(Screen *screen, Renderer *renderer)
{
    return test_card_signature(screen->context, renderer);
}

const ScreenDef test_card_screen = {
    .enter = begin_trial,
    .free = end_trial,
    .key = take_key,
    .mouse = take_mouse,
    .draw = draw,
    .picture_signature = picture_signature,
    .build_menu = build_menu,
};
