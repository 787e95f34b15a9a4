/* What keys do, and what they are called, on keyboards of other layouts. */
#include "support/runner.h"

#include "input/hint_text.h"

static const wchar_t us[] = L"qwertyuiopasdfghjkl;zxcvbnm,./";
static const wchar_t azerty[] = L"azertyuiopqsdfghjklmwxcvbn,;:!";
static const wchar_t dvorak[] = L"',.pyfgcrlaoeuidhtns;qjkxbmwvz";
static const wchar_t colemak[] = L"qwfpgjluy;arstdhneiozxcvbkm,./";

static Action press(Keymap *keymap, Key position, Key label)
{
    const KeyEvent event = {.key = position, .symbol = label, .label = label};

    keyboard_layout_learn(&keymap->layout, &event);
    return keymap_find(keymap, &event);
}

static const char *expand(const Keymap *keymap, const char *text)
{
    static char expanded[KEY_LIST_CAPACITY];

    hint_text_expand(keymap, text, expanded, sizeof expanded);
    return expanded;
}

#define SUMMARY "{forward}{strafe-left}{back}{strafe-right} {use} {always-run}{link}{pause}{quit}"

static const struct {
    Key position, label;
    const char *names;
} telling_keys[] = {
    {.position = 'w', .label = 'w', .names = "WASD E RIPQ"},
    {.position = 'w', .label = 'z', .names = "ZQSD E RIPX"},
    {.position = 'q', .label = 'a', .names = "ZQSD E RIPX"},
    {.position = 'w', .label = ',', .names = "CommaAOE . RIPQ"},
    {.position = 's', .label = 'r', .names = "WARS F KXPQ"},
    {.position = 'w', .label = L'ц', .names = "WASD E RIPQ"},
};

START_TEST(one_telling_key_names_the_others)
{
    const Bindings bindings = bindings_default();
    Keymap keymap = {.bindings = &bindings};

    press(&keymap, telling_keys[_i].position, telling_keys[_i].label);
    ck_assert_str_eq(expand(&keymap, SUMMARY), telling_keys[_i].names);
}
END_TEST

static const wchar_t *const layouts[] = {
    us,
    azerty,
    dvorak,
    colemak,
    L"qwertzuiopasdfghjklöyxcvbnm,.-",
    L"qdrwbjfup;ashtgyneoizxmcvkl,./", /* Workman, which is not in the table */
};

START_TEST(every_key_that_is_named_does_its_action)
{
    const Bindings bindings = bindings_default();
    Keymap keymap = {.bindings = &bindings};
    ActionSet reached = 0;

    for (int i = 0; us[i] != L'\0'; i++)
        press(&keymap, (Key)us[i], (Key)layouts[_i][i]);
    for (int i = 0; us[i] != L'\0'; i++) {
        const Action action = press(&keymap, (Key)us[i], (Key)layouts[_i][i]);
        char names[KEY_LIST_CAPACITY];
        char name[KEY_LIST_CAPACITY] = "";

        if (action == ACTION_NONE)
            continue;
        bindings_append_name(name, (Key)layouts[_i][i]);
        keymap_describe(&keymap, action, MAX_KEYS_PER_ACTION, names);
        ck_assert_msg(strstr(names, name) != NULL, "%s is not among %s", name, names);
        reached |= action_bit(action);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bindings_is_mnemonic(action, action_defs[action].default_keys[0]))
            ck_assert_msg(reached & action_bit(action), "no key for %s", action_name(action));
    }
}
END_TEST

START_TEST(on_azerty_a_does_nothing_q_steps_and_x_quits)
{
    const Bindings bindings = bindings_default();
    Keymap keymap = {.bindings = &bindings};

    ck_assert_int_eq(press(&keymap, 'q', 'a'), ACTION_NONE);
    ck_assert_int_eq(press(&keymap, 'a', 'q'), ACTION_STRAFE_LEFT);
    ck_assert_int_eq(press(&keymap, 'x', 'x'), ACTION_QUIT);
    ck_assert_int_eq(press(&keymap, 'k', 'k'), ACTION_TURN_ROUND);
    ck_assert_int_eq(press(&keymap, '2', L'é'), ACTION_WEAPON_2);
    ck_assert_str_eq(expand(&keymap, "{weapon-2}"), "2");

    /* AltGr with E is no change of layout. */
    press(&keymap, 'e', 'e');
    press(&keymap, 'e', L'€');
    ck_assert_str_eq(expand(&keymap, SUMMARY), "ZQSD E RIPX");

    /* The player switches to a US layout. */
    ck_assert_int_eq(press(&keymap, 'q', 'q'), ACTION_QUIT);
    ck_assert_int_eq(press(&keymap, 'x', 'x'), ACTION_TURN_ROUND);
}
END_TEST

START_TEST(on_other_scripts_commands_go_by_position)
{
    const Bindings bindings = bindings_default();
    Keymap russian = {.bindings = &bindings};
    Keymap greek = {.bindings = &bindings};

    ck_assert_int_eq(press(&russian, 'q', L'й'), ACTION_QUIT);
    ck_assert_int_eq(press(&greek, 'w', L'ς'), ACTION_FORWARD);
    ck_assert_int_eq(press(&greek, 'q', ';'), ACTION_QUIT);
}
END_TEST

START_TEST(a_key_from_the_settings_file_is_a_us_position)
{
    Bindings bindings = bindings_default();
    Keymap keymap = {.bindings = &bindings};
    char list[] = ";";
    Error error;

    ck_assert(bindings_parse(&bindings, ACTION_MAP, list, &error));
    ck_assert_int_eq(press(&keymap, ';', 'm'), ACTION_MAP);
    ck_assert_str_eq(expand(&keymap, "{map}"), "M");
}
END_TEST

START_TEST(rebinding_takes_the_key_that_was_pressed_and_no_other)
{
    Bindings bindings = bindings_default();
    Bindings changed;
    Keymap keymap = {.bindings = &bindings};

    press(&keymap, 'q', 'a');
    ck_assert(!keymap_rebind(&keymap, ACTION_QUIT, 'q', &changed));
    ck_assert(keymap_rebind(&keymap, ACTION_FIRE, 'q', &changed));
    bindings = changed;
    ck_assert_int_eq(press(&keymap, 'q', 'a'), ACTION_FIRE);
    ck_assert_str_eq(expand(&keymap, "{fire} {quit} {turn-round}"), "A X K");

    /* Dvorak's P is where the US has R. */
    bindings = bindings_default();
    press(&keymap, 'q', '\'');
    ck_assert(keymap_rebind(&keymap, ACTION_PAUSE, 'r', &changed));
    ck_assert_mem_eq(&changed, &bindings, sizeof bindings);
}
END_TEST

START_TEST(a_hint_names_first_keys_and_is_cut_between_characters)
{
    const Bindings bindings = bindings_default();
    const Keymap keymap = {.bindings = &bindings};
    char text[KEY_LIST_CAPACITY];

    hint_text_expand(&keymap, "{use} {{FIRE}} {nothing} {", text, sizeof text);
    ck_assert_str_eq(text, "E {Space} {nothing} {");
    hint_text_expand(&keymap, "{use}\xC3\xAB", text, sizeof "E?");
    ck_assert_str_eq(text, "E");
}
END_TEST

TEST_SUITE("keymap", cases)
{
    ADD_FOR_EACH(cases, one_telling_key_names_the_others, telling_keys);
    ADD_FOR_EACH(cases, every_key_that_is_named_does_its_action, layouts);
    tcase_add_test(cases, on_azerty_a_does_nothing_q_steps_and_x_quits);
    tcase_add_test(cases, on_other_scripts_commands_go_by_position);
    tcase_add_test(cases, a_key_from_the_settings_file_is_a_us_position);
    tcase_add_test(cases, rebinding_takes_the_key_that_was_pressed_and_no_other);
    tcase_add_test(cases, a_hint_names_first_keys_and_is_cut_between_characters);
}
