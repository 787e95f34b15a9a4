#include "generator/machines.h"

#include "base/string_append.h"
#include "generator/library_text.h"
#include "generator/posts.h"

#include <stdlib.h>

/* The means take the place of something like them, so that they block no way. */
static const char *sites_for(const char *means)
{
    static const struct {
        const char *kind, *marks;
    } sites[] = {{"lever", "%"}, {"lamp", "l"}, {"enemy", "sz"}};

    for (int i = 0; i < COUNT_OF(sites); i++) {
        if (text_has_prefix(means, sites[i].kind))
            return sites[i].marks;
    }
    return "\"";
}

bool machines_place_means(FloorDraft *draft, Rng *rng)
{
    for (int i = 0; i < draft->room_count; i++) {
        const char *means = draft->rooms[i].template->parts[0];
        unsigned shunned = 0;
        TileCoord site;

        if (means == NULL)
            continue;
        if (!posts_find_site(draft, sites_for(means), &shunned, &site, rng))
            return false;
        floor_draft_at(draft, site)->mark = MARK_MEANS;
        floor_draft_at(draft, site)->kind = (uint8_t)i;
    }
    return true;
}

void machines_append_words(char *text, size_t capacity, const FloorDraft *draft, int room,
                           const char *words)
{
    enum { DECIMAL = 10 };

    for (const char *word = words; *word != '\0'; word += strspn(word, " ")) {
        const int length = (int)strcspn(word, " ");
        const char *height = library_text_after(word, "to=");

        string_append(text, capacity, "%s", text[0] != '\0' ? " " : "");
        if (height != NULL)
            string_append(text, capacity, "to=%ld",
                          draft->rooms[room].base + strtol(height, NULL, DECIMAL));
        else
            string_append(text, capacity, "%.*s", length, word);
        if (text_has_prefix(word, "send=") || text_has_prefix(word, "on=") ||
            text_has_prefix(word, "on-all="))
            string_append(text, capacity, "-%d", room);
        word += length;
    }
}
