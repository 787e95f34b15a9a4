#include "generator/omens.h"

#include "base/fatal.h"
#include "generator/library_text.h"
#include "generator/marks.h"
#include "level/rules/rule_reader.h"
#include "level/rules/rule_sets.h"

#include <assert.h>

static bool are_swaps(const char *swaps)
{
    for (int i = 0; swaps[i] != '\0'; i++) {
        if (i % 3 == 2 ? swaps[i] != ' ' : mark_def(swaps[i])->kind == MARK_KIND_NONE)
            return false;
    }
    return strlen(swaps) % 3 == 2;
}

static bool read_setting(Omen *omen, const char *line)
{
    const char *story = library_text_after(line, "story = ");
    const char *rules = library_text_after(line, "rules = ");
    const char *swaps = library_text_after(line, "swap = ");
    const char *tenant = library_text_after(line, "tenant = ");

    if (story != NULL)
        omen->story = story;
    else if (rules != NULL)
        omen->rules = rules;
    else if (swaps != NULL && are_swaps(swaps))
        omen->swaps = swaps;
    else if (tenant != NULL && text_find_word(tenant, enemy_names()) >= 0)
        omen->tenant = (EnemyKind)text_find_word(tenant, enemy_names());
    else if (strcmp(line, "moon = none") == 0)
        omen->hides_moon = true;
    else
        return false;
    return true;
}

static bool check_omen(const Omen *omen, Error *error)
{
    RuleSet tried = *rule_sets_current();

    if (omen->story == NULL || omen->rules == NULL || strlen(omen->title) > OMEN_MAX_TITLE)
        return error_set(error,
                         "%s: an omen needs a story, rules, and a title of at most %d characters",
                         omen->title, OMEN_MAX_TITLE);
    return rule_reader_change(&tried, omen->rules, file_location_start(omen->title), error);
}

bool omens_read(OmenList *list, const char *const lines[], Error *error)
{
    list->count = 0;
    for (const char *const *line = lines; *line != NULL; line++) {
        const char *title = library_text_title(*line);

        if (library_text_is_remark(*line))
            continue;
        if (title != NULL && list->count < MAX_OMENS)
            list->omens[list->count++] = (Omen){.title = title, .swaps = "", .tenant = ENEMY_COUNT};
        else if (list->count == 0 || !read_setting(&list->omens[list->count - 1], *line))
            return error_set(error, "omens: cannot read '%s'", *line);
    }
    for (int i = 0; i < list->count; i++) {
        if (!check_omen(&list->omens[i], error))
            return false;
    }
    return list->count > 0 || error_set(error, "there is no omen");
}

const OmenList *omens_stock(void)
{
    static OmenList list;
    Error error;

    if (list.count == 0 && !omens_read(&list, omen_lines, &error))
        fatal_exit(error.text);
    return &list;
}

const Omen *omens_of_day(int day)
{
    const OmenList *list = omens_stock();

    assert(list->count > 0);
    return &list->omens[day % list->count];
}
