#include "term/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool locale_is_utf8(const char *name)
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
    if (locale_is_utf8(""))
        return true;

    /* Wanted even for ASCII: in any other locale ncurses uses REP, which mosh claims and lacks. */
    const bool available = locale_is_utf8("C.UTF-8") || locale_is_utf8("en_US.UTF-8");
    return available && (insist || environment_asks_for_utf8());
}
