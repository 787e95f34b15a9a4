#include "formats/foreign_file.h"

#include <string.h>
#include <strings.h>

#define UNPACK ", which must be unpacked first"
#define NAME_IT ", which plays only from a file of its own"
#define CONVERT "; a picture of a maze must be saved as PNG"
#define EXPORT "; export the maze as text or CSV"

static const struct {
    const char *magic;
    size_t offset;
    const char *suffix; /* that the name must have too, or NULL */
    const char *description;
    bool may_be_text; /* the magic is enough, even in a file that is valid UTF-8 */
} kinds[] = {
    {.magic = "PK", .suffix = ".xlsx", .description = "an Excel workbook" EXPORT},
    {.magic = "PK", .suffix = ".ods", .description = "a spreadsheet" EXPORT},
    {.magic = "PK", .suffix = ".docx", .description = "a Word document" EXPORT},
    {.magic = "PK\x03\x04", .description = "a ZIP archive" NAME_IT},
    {.magic = "PK\x05\x06", .description = "an empty ZIP archive"},
    {.magic = "\x1F\x8B", .description = "a gzip archive" NAME_IT},
    {.magic = "BZh", .description = "a bzip2 archive" NAME_IT},
    {.magic = "7zXZ", .offset = 1, .description = "an xz archive" NAME_IT},
    {.magic = "\x28\xB5\x2F\xFD", .description = "a Zstandard archive" NAME_IT},
    {.magic = "7z\xBC\xAF", .description = "a 7-Zip archive" UNPACK},
    {.magic = "Rar!", .description = "a RAR archive" UNPACK},
    {.magic = "ustar", .offset = 257, .description = "a tar archive" NAME_IT},
    {.magic = "\xFF\xD8\xFF", .description = "a JPEG picture" CONVERT},
    {.magic = "GIF8", .description = "a GIF picture" CONVERT},
    {.magic = "BM", .description = "a BMP picture" CONVERT},
    {.magic = "WEBP", .offset = 8, .description = "a WebP picture" CONVERT},
    {.magic = "II*", .description = "a TIFF picture" CONVERT},
    {.magic = "<", .suffix = ".svg", .description = "an SVG drawing" CONVERT, .may_be_text = true},
    {.magic = "%PDF-", .description = "a PDF document" CONVERT, .may_be_text = true},
    {.magic = "\xD0\xCF\x11\xE0", .description = "an Office document" EXPORT},
    {.magic = "\x93NUMPY", .description = "a NumPy array" EXPORT},
    {.magic = "WAD", .offset = 1, .description = "a Doom WAD, whose levels are not grids"},
    {.magic = "\177ELF", .description = "a program, not a level"},
    {.magic = "MZ", .description = "a program, not a level"},
};

/* Text in another encoding has no control characters, unless that is UTF-16 or UTF-32. */
static bool is_binary(const LevelFile *file)
{
    enum { MIN_CONTROLS = 4, MAX_EXAMINED_BYTES = 4096 };
    const unsigned char *bytes = (const unsigned char *)file->bytes;
    int controls = 0;
    int wide_characters = 0;
    size_t size = 0;

    for (; size < file->size && size < MAX_EXAMINED_BYTES; size++) {
        controls += bytes[size] < '\t' || (bytes[size] > '\r' && bytes[size] < ' ');
        wide_characters += size > 0 && bytes[size] == 0 && bytes[size - 1] >= '\t';
    }

    const bool has_wide_mark =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    const bool is_wide_text = has_wide_mark || 3 * (size_t)wide_characters > size;
    return controls >= MIN_CONTROLS && !is_wide_text;
}

const char *foreign_file_describe(const LevelFile *file)
{
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const size_t length = strlen(kinds[i].magic);
        const bool has_magic = file->size >= kinds[i].offset + length &&
                               memcmp(file->bytes + kinds[i].offset, kinds[i].magic, length) == 0;
        const bool has_suffix =
            kinds[i].suffix == NULL || strcasecmp(path_suffix(file->path), kinds[i].suffix) == 0;

        if (has_magic && has_suffix && (file->text == NULL || kinds[i].may_be_text))
            return kinds[i].description;
    }
    return file->text == NULL && is_binary(file) ? "a binary file, not a level" : NULL;
}

bool foreign_file_refuse(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    (void)level;
    (void)options;
    error_at(error, file_location_start(file->path), "is %s", foreign_file_describe(file));
    error->kind = ERROR_DAMAGED;
    return false;
}
