#include "term/probe/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* Switches to the locale if it exists. True if it does and is UTF-8. */
static bool try_utf8_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool environment_asks_for_utf8(void)
{
    static const char *const by_precedence[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (int i = 0; i < COUNT_OF(by_precedence); i++) {
        const char *name = getenv(by_precedence[i]);

        if (name != NULL && name[0] != '\0')
            return strcasestr(name, "utf-8") != NULL || strcasestr(name, "utf8") != NULL;
    }
    return false;
}

bool charset_select(bool insist)
{
    if (try_utf8_locale(""))
        return true;

    /*
     * A UTF-8 locale is wanted even for ASCII output: in any other, ncurses uses REP, which mosh
     * claims to have and lacks.
     */
    const bool available = try_utf8_locale("C.UTF-8") || try_utf8_locale("en_US.UTF-8");
    return available && (insist || environment_asks_for_utf8());
}
