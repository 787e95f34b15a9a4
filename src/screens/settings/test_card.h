/* Draws the test card: a sample of each glyph set, and a scene in the colours on trial. */
#ifndef DIMHALL_SCREENS_SETTINGS_TEST_CARD_H
#define DIMHALL_SCREENS_SETTINGS_TEST_CARD_H

#include "screens/screen.h"

typedef enum { TEST_CARD_GLYPHS, TEST_CARD_COLOURS } TestCardPart;

/* False for a glyph set that the game has no way to send to this terminal. */
bool test_card_offers(const ScreenContext *context, GlyphSet glyphs);

/* Fills the window. One that is smaller than 80x24 may show only the `chosen` part. */
void test_card_draw(const ScreenContext *context, const DrawTarget *target, TestCardPart chosen);

/* Differs whenever the scene would. */
Hash test_card_signature(const ScreenContext *context, Renderer *renderer);

#endif
