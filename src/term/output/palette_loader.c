#include "term/output/palette_loader.h"

/* The test colour is so near the entry's stock colour that it can stay while the game runs. */
enum { TEST_ENTRY = 255, TEST_COLOUR = 0xEFEEED };

/*
 * Each command names one entry, since st obeys only the first and Ghostty none of several. It ends
 * with BEL, since urxvt otherwise ends its answer with a bare ESC.
 */
#define SET_COLOUR "\033]4;%d;rgb:%02x/%02x/%02x\a"
#define ASK_COLOUR "\033]4;%d;?\a"
#define RESET_COLOUR "\033]104;%d\a"

static void add_set(const PaletteLoader *loader, OutputQueue *output, int entry, Rgb colour)
{
    output_queue_add_sequence(output, loader->passes, SET_COLOUR, entry, rgb_red(colour),
                              rgb_green(colour), rgb_blue(colour));
}

static void ask_original(PaletteLoader *loader, OutputQueue *output, int entry)
{
    if (loader->entries[entry].is_asked || loader->is_in_multiplexer)
        return;
    loader->entries[entry].is_asked = true;
    output_queue_add_sequence(output, loader->passes, ASK_COLOUR, entry);
}

static void load(PaletteLoader *loader, OutputQueue *output, int entry, Rgb colour)
{
    ask_original(loader, output, entry);
    add_set(loader, output, entry, colour);
    loader->restore_has_changed |= !loader->entries[entry].is_changed;
    loader->entries[entry].is_changed = true;
    loader->entries[entry].loaded = colour;
}

void palette_loader_add_test(PaletteLoader *loader, OutputQueue *output)
{
    load(loader, output, TEST_ENTRY, TEST_COLOUR);
    output_queue_add_sequence(output, loader->passes, ASK_COLOUR, TEST_ENTRY);
    loader->status = PALETTE_BEING_TESTED;
}

/*
 * Alacritty answers a query only after it has obeyed the commands that follow, so it reports our
 * colour as the original. On such a terminal every entry is read before any is loaded.
 */
static void finish_test(PaletteLoader *loader, OutputQueue *output, Rgb colour)
{
    if (colour != TEST_COLOUR) {
        loader->status = PALETTE_UNPROVEN;
    } else if (loader->entries[TEST_ENTRY].has_original) {
        loader->status = PALETTE_WORKS;
    } else {
        loader->status = PALETTE_BEING_READ;
        for (int entry = PALETTE_BASIC_COUNT; entry < TEST_ENTRY; entry++)
            ask_original(loader, output, entry);
    }
}

void palette_loader_take_answer(PaletteLoader *loader, const Answer *answer, OutputQueue *output)
{
    const Rgb colour = (Rgb)answer->second;

    if (answer->first >= PALETTE_SIZE || !loader->entries[answer->first].is_asked)
        return;

    const bool is_test = loader->status == PALETTE_BEING_TESTED && answer->first == TEST_ENTRY;
    loader->test_answers += is_test;
    if (is_test && loader->test_answers == 2) {
        finish_test(loader, output, colour);
        return;
    }

    PaletteEntry *entry = &loader->entries[answer->first];
    const bool may_be_our_own =
        loader->status != PALETTE_WORKS && colour == entry->loaded && entry->is_changed;
    if (!entry->has_original && !may_be_our_own) {
        entry->has_original = true;
        entry->original = colour;
        loader->restore_has_changed = true;
    }
    if (loader->status == PALETTE_BEING_READ && answer->first == TEST_ENTRY - 1)
        loader->status = PALETTE_WORKS;
}

void palette_loader_add_restore(const PaletteLoader *loader, OutputQueue *output)
{
    for (int number = PALETTE_BASIC_COUNT; number < PALETTE_SIZE; number++) {
        const PaletteEntry *entry = &loader->entries[number];

        if (entry->is_changed && entry->has_original) {
            add_set(loader, output, number, entry->original);
        } else if (entry->is_changed) {
            /* The stock colour is the best guess for a terminal that ignores the reset. */
            add_set(loader, output, number, palette_stock_colour(number));
            output_queue_add_sequence(output, loader->passes, RESET_COLOUR, number);
        }
    }
}

void palette_loader_note_restored(PaletteLoader *loader)
{
    for (int number = 0; number < PALETTE_SIZE; number++)
        loader->entries[number].is_changed = false;
    loader->has_level_colours = false;
    loader->restore_has_changed = true;
}

static void load_used_colours(PaletteLoader *loader, const Grid *grid, const Palette *palette,
                              OutputQueue *output)
{
    bool is_used[PALETTE_SIZE] = {false};

    for (int i = 0; i < grid->cols * grid->rows; i++) {
        is_used[grid->cells[i].fg] = true;
        is_used[grid->cells[i].bg] = true;
    }
    for (int number = PALETTE_BASIC_COUNT; number < PALETTE_SIZE; number++) {
        const PaletteEntry *entry = &loader->entries[number];
        const bool is_loaded = entry->is_changed && entry->loaded == palette->colours[number];

        if (!is_loaded && (is_used[number] || loader->is_in_multiplexer))
            load(loader, output, number, palette->colours[number]);
    }
    loader->has_level_colours = true;
}

void palette_loader_add_for_frame(PaletteLoader *loader, const Grid *grid, const Palette *palette,
                                  OutputQueue *output)
{
    if (palette->mode == COLOURS_CUSTOM) {
        load_used_colours(loader, grid, palette, output);
    } else if (loader->has_level_colours) {
        palette_loader_add_restore(loader, output);
        palette_loader_note_restored(loader);
    }
}
