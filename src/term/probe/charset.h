/* Chooses the locale, which decides whether UTF-8, and so block glyphs, can be sent. */
#ifndef DIMHALL_TERM_PROBE_CHARSET_H
#define DIMHALL_TERM_PROBE_CHARSET_H

#include "base/common.h"

/*
 * Sets LC_CTYPE, and returns true if UTF-8 may be sent. SSH often names a locale that the server
 * lacks; if that name asks for UTF-8, or `insist` is set, any UTF-8 locale will do.
 */
bool charset_select(bool insist);

#endif
