#include "editor/episode/rules_screens.h"

#include "base/string_append.h"
#include "editor/editor.h"
#include "editor/screens/option_screens.h"
#include "level/rules/rule_fields.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

enum { ENEMY_TABLE, WEAPON_TABLE, TUNINGS };

/* The state of the screen for one row of rules. */
typedef struct {
    int table;
    int kind;
} Row;

bool rules_screens_report(const ScreenContext *context, bool is_made, const Error *error)
{
    Error ignored; /* the next change meets the same fault */

    if (!is_made)
        dialog_tell(context, "NOT CHANGED", error_cause(error));
    editor_read_episode(editor_of(context), &ignored);
    return is_made;
}

static const RuleSet *rules_of(const ScreenContext *context)
{
    return &editor_of(context)->episode.rules;
}

static const RuleTable *table_of(const Row *row)
{
    return row->table == TUNINGS ? &rule_tunings : &rule_tables[row->table];
}

/* As its heading has it; empty for the tunings. */
static FilePath name_row(const RuleSet *rules, const Row *row)
{
    if (row->table == TUNINGS)
        return path_of("%s", "");
    return path_of("%s %s", rule_table_names[row->table],
                   row->table == ENEMY_TABLE ? rules_enemy_info(rules, (EnemyKind)row->kind).name
                                             : weapon_info[row->kind].name);
}

static RuleText value_of(const RuleSet *rules, const Row *row, int field)
{
    if (strcmp(table_of(row)->fields[field].name, "drop") == 0 &&
        !rules->enemies[row->kind].drops_item)
        return (RuleText){"-"};
    return rule_fields_format(rules, table_of(row), row->kind, &table_of(row)->fields[field]);
}

/* The row's screen is on top, as it is again once a prompt has closed. */
static void set_rule(const ScreenContext *context, const char *name, const char *value)
{
    const FilePath row = name_row(rules_of(context), context->stack->top->state);
    Error error;

    rules_screens_report(
        context, episode_file_set_rule(&editor_of(context)->episode, row.text, name, value, &error),
        &error);
}

static void keep_field(const ScreenContext *context, const char *text, int field)
{
    set_rule(context, table_of(context->stack->top->state)->fields[field].name, text);
}

static void change_field(Screen *screen, int index, int step)
{
    const RuleField *field = &table_of(screen->state)->fields[index];
    const RuleText value = value_of(rules_of(screen->context), screen->state, index);

    if (field->words == NULL || field->type == RULE_WORDS) {
        dialog_prompt(screen->context, (Dialog){.title = field->name,
                                                .text = value.text,
                                                .limit.bytes = sizeof value.text - 1,
                                                .on_accept = keep_field,
                                                .argument = index});
        return;
    }

    const char *next = option_screens_step(field->words(), value.text, step);
    set_rule(screen->context, field->name,
             next[0] != '\0' ? next : option_screens_step(field->words(), next, step));
}

static const OwnEnemy *own_enemy_of(const Screen *screen)
{
    const Row *row = screen->state;

    return row->table == ENEMY_TABLE
               ? rules_own_enemy(rules_of(screen->context), (EnemyKind)row->kind)
               : NULL;
}

static bool set_enemy(const ScreenContext *context, const char *name, const char *like)
{
    const FilePath copy = path_of("%s", name); /* the rules that hold it are about to be replaced */
    Error error;

    return rules_screens_report(
        context, episode_file_set_enemy(&editor_of(context)->episode, copy.text, like, &error),
        &error);
}

static void step_like(Screen *screen, int unused, int step)
{
    const OwnEnemy *own = own_enemy_of(screen);

    (void)unused;
    set_enemy(screen->context, own->name,
              enemy_info[((int)own->like + step + ENEMY_COUNT) % ENEMY_COUNT].name);
}

/* It may look as any of our figures does, or as any picture beside the map. */
static void step_art(Screen *screen, int unused, int step)
{
    NameList pictures = art_list_beside(editor_of(screen->context)->file.path);
    NameList names = {0};

    (void)unused;
    for (int i = 0; i < pictures.count; i++)
        name_list_add(&names, path_title(pictures.names[i]).text);
    for (int kind = 0; kind < ENEMY_COUNT; kind++)
        name_list_add(&names, enemy_info[kind].art_name);
    set_rule(screen->context, "art",
             option_screens_step_list(&names, own_enemy_of(screen)->art, step));
    name_list_free(&names);
    name_list_free(&pictures);
}

static void keep_title(const ScreenContext *context, const char *text, int unused)
{
    (void)unused;
    set_rule(context, "title", text);
}

static void ask_for_title(Screen *screen, int unused)
{
    (void)unused;
    dialog_prompt(screen->context, (Dialog){.title = "WHAT PLAYERS CALL IT",
                                            .text = own_enemy_of(screen)->title,
                                            .limit.bytes = OWN_ENEMY_TEXT_CAPACITY - 1,
                                            .on_accept = keep_title});
}

static void remove_enemy(const ScreenContext *context, const char *name, int unused)
{
    (void)unused;
    screen_stack_pop(context->stack);
    set_enemy(context, name, "");
}

static void ask_to_remove(Screen *screen, int unused)
{
    (void)unused;
    dialog_confirm(screen->context, (Dialog){.title = "REMOVE THIS ENEMY?",
                                             .text = own_enemy_of(screen)->name,
                                             .accept = "Remove it",
                                             .on_accept = remove_enemy});
}

static void build_row(const Screen *screen, Menu *menu)
{
    static const char *const titles[] = {"AN ENEMY", "A WEAPON", "THE PLAYER"};
    const Row *row = screen->state;
    const RuleTable *table = table_of(row);
    const OwnEnemy *own = own_enemy_of(screen);

    menu->panel.title = titles[row->table];
    if (own != NULL) {
        menu_add_choice(menu, "Title", own->title, ask_for_title, 0);
        menu_add(menu, "Like", enemy_info[own->like].name, (MenuAction){.adjust = step_like});
        menu_add(menu, "Art", own->art, (MenuAction){.adjust = step_art});
        menu_add_gap(menu);
    }
    for (int i = 0; i < table->field_count; i++) {
        const char *name = table->fields[i].name;

        if (row->table != TUNINGS || text_has_prefix(name, "start_") ||
            strcmp(name, "max_ammo") == 0 || strcmp(name, "max_oil") == 0)
            menu_add(menu, name, value_of(rules_of(screen->context), row, i).text,
                     (MenuAction){.adjust = change_field, .argument = i});
    }
    if (own != NULL)
        menu_add_choice(menu, "Remove it", "", ask_to_remove, 0);
    menu_add_back(menu);
}

static const ScreenDef row_screen = {MENU_HANDLERS, .build_menu = build_row,
                                     .state_size = sizeof(Row)};

/* The argument is the table times ENEMY_KIND_LIMIT, plus the kind. */
static void open_row(const ScreenContext *context, int argument)
{
    *(Row *)screen_stack_push(context->stack, &row_screen) =
        (Row){argument / ENEMY_KIND_LIMIT, argument % ENEMY_KIND_LIMIT};
}

static void choose_row(Screen *screen, int argument)
{
    open_row(screen->context, argument);
}

static void add_enemy(const ScreenContext *context, const char *typed, int unused)
{
    const int count = rules_of(context)->own_enemy_count;
    char name[OWN_LEVEL_NAME_CAPACITY];

    (void)unused;
    own_levels_make_name(typed, name);
    if (name[0] == '\0' || rules_enemy_is_own(rules_of(context), name))
        dialog_tell(context, "SORRY",
                    name[0] == '\0' ? OWN_LEVEL_NAME_ADVICE : "That name is taken.");
    else if (set_enemy(context, name, enemy_info[ENEMY_SENTRY].name))
        open_row(context, FIRST_OWN_ENEMY + count);
}

static void ask_for_enemy(Screen *screen, int unused)
{
    (void)unused;
    dialog_prompt(screen->context, (Dialog){.title = "A NAME FOR THE ENEMY",
                                            .text = "",
                                            .limit.letters = OWN_LEVEL_NAME_CAPACITY - 1,
                                            .on_accept = add_enemy});
}

static void build_rules(const Screen *screen, Menu *menu)
{
    const RuleSet *rules = rules_of(screen->context);

    menu->panel.title = "ENEMIES AND RULES";
    menu_add_choice(menu, "What the player begins with", "", choose_row,
                    TUNINGS * ENEMY_KIND_LIMIT);
    menu_add_choice(menu, "New enemy", "", ask_for_enemy, 0);
    for (int i = 0; i < rules->own_enemy_count; i++)
        menu_add_choice(menu, rules->own_enemies[i].title,
                        path_of("like a %s", enemy_info[rules->own_enemies[i].like].name).text,
                        choose_row, FIRST_OWN_ENEMY + i);
    menu_add_gap(menu);
    for (int kind = 0; kind < ENEMY_COUNT; kind++)
        menu_add_choice(menu, enemy_info[kind].title, "", choose_row, kind);
    for (int kind = 0; kind < WEAPON_COUNT; kind++)
        menu_add_choice(menu, weapon_info[kind].title, "", choose_row,
                        WEAPON_TABLE * ENEMY_KIND_LIMIT + kind);
    menu_add_back(menu);
}

const ScreenDef episode_rules_screen = {MENU_HANDLERS, .build_menu = build_rules};
