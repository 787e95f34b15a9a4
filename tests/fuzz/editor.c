/* Fuzzes the editor's reader. Whatever it accepts must keep its grid through an edit and a save. */
#include "fuzz/harness.h"

#include "base/memory.h"
#include "editor/document/painting.h"

#include <string.h>

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/map",
                    "A title\r\ndimhall-map 1\r\nname = Here  # why\r\nspace = wall\r\n"
                    "e = enemy hound facing=east\r\nn = note Hi\r\ngrid\r\n#@e \r\n\r\nn*X");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const FileData text = {.bytes = memcpy(NEW(char, size + 1), data, size), .size = size};
    const Thing floor = thing_from("floor");
    Document document;
    Document again;
    Error error;

    if (document_parse(&document, text, "input", &error)) {
        const FileData unchanged = document_text(&document);

        if (!file_data_equal(unchanged, text))
            abort();
        free(unchanged.bytes);

        Clipping clipping = painting_copy(&document, document_bounds(&document), true);

        clipping.flips_x = true;
        painting_paste(&document, &clipping, (TileCoord){0, 0}, &floor);
        painting_free_clipping(&clipping);
        header_text_set_setting(&document.map.header, "name", "There");
        document_refresh(&document);
        document_tidy(&document);

        const FileData saved = document_text(&document);
        if (!document_parse(&again, saved, "saved", &error) ||
            again.map.height != document.map.height)
            abort();
        free(saved.bytes);
        document_free(&again);
        document_free(&document);
    } else {
        fuzz_check_text(error.text);
    }
    free(text.bytes);
    return 0;
}
