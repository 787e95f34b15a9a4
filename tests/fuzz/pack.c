/* Fuzzes what is done with the names in a pack. The input is the names, one to a line. */
#include "fuzz/harness.h"

#include "base/pack.h"
#include "base/text_file.h"
#include "base/vfs.h"

#include <stdlib.h>
#include <string.h>

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/plain", "1.map\nstone.xpm\nepisode.txt");
    fuzz_write_text("corpus/nested",
                    "./t/a.map\nt\\b.map\n__MACOSX/t/._a.map\n../c.map\n/t/../d.cub");
    fuzz_write_text("corpus/wolf", "base/MAPHEAD.WL6\nbase/GAMEMAPS.WL6\nmaze.txt");
}

static void check_name(const char *given)
{
    char once[PACK_NAME_CAPACITY];
    char twice[PACK_NAME_CAPACITY];

    if (!pack_clean_name(given, once))
        return;

    const FilePath parts = path_of("/%s/", once);
    if (!pack_clean_name(once, twice) || strcmp(once, twice) != 0 || strchr(once, '\\') != NULL ||
        strstr(parts.text, "/../") != NULL || (once[0] != '\0' && strstr(parts.text, "//") != NULL))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char map[] = "x = exit leads=a\ngrid\n>.x\n";
    FileData names = file_data_copy((const char *)data, size);
    NameList read = {0};
    Pack pack = {0};
    Error error;

    for (char *name = strtok(names.bytes, "\n"); name != NULL; name = strtok(NULL, "\n")) {
        check_name(name);
        pack_add(&pack, name, file_data_copy(map, strlen(map)));
    }
    vfs_trace(&read);
    if (pack_write(&pack, "input.zip", &error))
        fuzz_begin_and_play("input.zip");
    vfs_trace(NULL);
    for (int i = 0; i < read.count; i++) {
        if (!vfs_is_packed(read.names[i]) && path_below(read.names[i], fuzz_paths.art) == NULL &&
            !text_has_prefix(read.names[i], fuzz_paths.art))
            abort();
    }
    name_list_free(&read);
    pack_free(&pack);
    free(names.bytes);
    return 0;
}
