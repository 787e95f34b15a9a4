/* Resolves "auto" in the settings: the best style that they allow and the terminal can show. */
#ifndef DIMHALL_CONFIG_AUTO_STYLE_H
#define DIMHALL_CONFIG_AUTO_STYLE_H

#include "cells/chooser/cell_encoding.h"
#include "config/settings.h"
#include "render/renderer.h"
#include "term/term.h"

/* What the settings ask of the terminal before anything is known about it. */
TermOptions auto_style_term_options(const Settings *settings);

/* Nothing in the result is "auto". What the terminal cannot show gives way to what it can. */
RenderStyle auto_style_resolve(const Settings *settings, const Capabilities *capabilities);

/* The look after `style`'s, leaving out those that its glyphs and colours cannot show. */
Look auto_style_next_look(RenderStyle style);

/* How a style that auto_style_resolve has given reaches the terminal. */
CellEncoding auto_style_encoding(const Settings *settings, const Capabilities *capabilities,
                                 RenderStyle style);

#endif
