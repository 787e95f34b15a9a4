#include "formats/wolf/gamemaps.h"

#include "base/byte_reader.h"
#include "base/vfs.h"
#include "formats/wolf/wolf_codes.h"

#include <stdlib.h>

enum { MAX_FILE_MIB = 16, WORD_BYTES = sizeof(uint16_t), STORED_PLANES = 3 };

static const char ends_too_soon[] = "it ends too soon";
static const char too_long[] = "it expands past its stated size";

bool maphead_read(MapHead *head, const char *path, Error *error)
{
    FileData data;
    bool any = false;

    if (!vfs_read(&data, path, MAX_FILE_MIB, error))
        return false;

    ByteReader input = byte_reader_over(data.bytes, data.size);
    head->run_tag = byte_reader_u16(&input);
    for (int slot = 0; slot < MAPHEAD_SLOTS; slot++) {
        const uint32_t offset = byte_reader_u32(&input);

        head->offsets[slot] = input.overrun ? 0 : offset;
        any |= maphead_has(head, slot);
    }
    free(data.bytes);
    if (data.size < WORD_BYTES + sizeof(uint32_t))
        return error_at(error, file_location_start(path), "is cut short: it has only %zu bytes",
                        data.size);
    if (!any)
        return error_at(error, file_location_start(path), "lists no floor");
    return true;
}

bool maphead_has(const MapHead *head, int slot)
{
    return slot >= 0 && slot < MAPHEAD_SLOTS && head->offsets[slot] != 0 &&
           head->offsets[slot] != UINT32_MAX;
}

/* Words, kept as little-endian bytes so that they can be read like the file. */
typedef struct {
    uint8_t bytes[UINT16_MAX];
    int count, wanted;
} Words;

static void append_word(Words *words, int low, int high)
{
    words->bytes[words->count * WORD_BYTES] = (uint8_t)low;
    words->bytes[words->count * WORD_BYTES + 1] = (uint8_t)high;
    words->count++;
}

/* Appends `count` words, copied from index `from` on. Returns NULL, or what is wrong. */
static const char *repeat_words(Words *words, int from, int count)
{
    if (from < 0 || from >= words->count)
        return "it repeats words that it does not have";
    if (count > words->wanted - words->count)
        return too_long;

    /* One at a time, since the source may overlap the target. */
    for (int i = 0; i < count * WORD_BYTES; i++)
        words->bytes[words->count * WORD_BYTES + i] = words->bytes[from * WORD_BYTES + i];
    words->count += count;
    return NULL;
}

/* Undoes Carmack compression. Returns NULL, or what is wrong. */
static const char *expand_carmack(ByteReader input, Words *words)
{
    enum { NEAR_TAG = 0xA7, FAR_TAG = 0xA8 };
    const char *fault = NULL;

    words->count = 0;
    words->wanted = byte_reader_u16(&input) / WORD_BYTES;
    while (words->count < words->wanted && !input.overrun && fault == NULL) {
        const int count = byte_reader_u8(&input);
        const int tag = byte_reader_u8(&input);
        const bool tagged = tag == NEAR_TAG || tag == FAR_TAG;

        if (tagged && count > 0) {
            if (tag == NEAR_TAG)
                fault = repeat_words(words, words->count - byte_reader_u8(&input), count);
            else
                fault = repeat_words(words, byte_reader_u16(&input), count);
        } else if (tagged) {
            /* A count of 0 escapes a word whose high byte is a tag. */
            append_word(words, byte_reader_u8(&input), tag);
        } else {
            append_word(words, count, tag);
        }
    }
    return input.overrun ? ends_too_soon : fault;
}

/* Undoes run-length compression into `area` codes. Returns NULL, or what is wrong. */
static const char *expand_runs(ByteReader input, int run_tag, uint16_t codes[], int area)
{
    if (byte_reader_u16(&input) != area * WORD_BYTES && !input.overrun)
        return "its size is not that of the floor";
    for (int at = 0; at < area && !input.overrun;) {
        int code = byte_reader_u16(&input);
        int count = 1;

        if (code == run_tag) {
            count = byte_reader_u16(&input);
            code = byte_reader_u16(&input);
        }

        if (count > area - at)
            return too_long;
        for (int i = 0; i < count; i++)
            codes[at++] = (uint16_t)code;
    }
    return input.overrun ? ends_too_soon : NULL;
}

/* Expands a stored plane into `area` codes. Returns NULL, or what is wrong. */
static const char *expand_plane(ByteReader stored, bool is_carmacked, int run_tag, uint16_t codes[],
                                int area)
{
    Words words;

    if (stored.overrun)
        return "it lies past the end of the file";
    if (!is_carmacked)
        return expand_runs(stored, run_tag, codes, area);

    const char *fault = expand_carmack(stored, &words);
    if (fault != NULL)
        return fault;
    return expand_runs(byte_reader_over(words.bytes, (size_t)words.count * WORD_BYTES), run_tag,
                       codes, area);
}

static bool read_floor(Planes *planes, ByteReader file, const WolfFiles *files, const MapHead *head,
                       int slot, Error *error)
{
    static const char *const plane_names[PLANE_COUNT] = {"walls", "objects"};
    const FileLocation location = file_location_start(files->maps);
    ByteReader header = byte_reader_from(file, head->offsets[slot]);
    size_t offsets[STORED_PLANES];
    size_t sizes[STORED_PLANES];

    for (int i = 0; i < STORED_PLANES; i++)
        offsets[i] = byte_reader_u32(&header);
    for (int i = 0; i < STORED_PLANES; i++)
        sizes[i] = (size_t)byte_reader_u16(&header);
    planes->width = byte_reader_u16(&header);
    planes->height = byte_reader_u16(&header);
    for (int i = 0; i < PLANES_NAME_SIZE; i++)
        planes->name[i] = (char)byte_reader_u8(&header);
    planes->name[PLANES_NAME_SIZE] = '\0';

    if (header.overrun)
        return error_at(error, location, "floor %d lies past the end of the file", slot + 1);
    if (int_min(planes->width, planes->height) < 1 ||
        int_max(planes->width, planes->height) > PLANES_MAX_SIDE)
        return error_at(error, location, "floor %d claims %dx%d cells: a side is from 1 to %d",
                        slot + 1, planes->width, planes->height, PLANES_MAX_SIDE);
    for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
        const char *fault =
            expand_plane(byte_reader_part(file, offsets[plane], sizes[plane]), files->is_carmacked,
                         head->run_tag, planes->codes[plane], planes->width * planes->height);

        if (fault != NULL)
            return error_at(error, location, "floor %d has a damaged plane of %s: %s", slot + 1,
                            plane_names[plane], fault);
    }
    return true;
}

bool gamemaps_read(Planes *planes, const WolfFiles *files, const MapHead *head, int slot,
                   Error *error)
{
    FileData data;

    if (!maphead_has(head, slot))
        return error_at(error, file_location_start(files->head), "has no floor %d", slot + 1);
    if (!vfs_read(&data, files->maps, MAX_FILE_MIB, error))
        return false;

    const bool read =
        read_floor(planes, byte_reader_over(data.bytes, data.size), files, head, slot, error);
    free(data.bytes);
    return read;
}

static bool has_start(const Planes *planes)
{
    for (int i = 0; i < planes->width * planes->height; i++) {
        if (wolf_is_start(planes->codes[PLANE_OBJECTS][i]))
            return true;
    }
    return false;
}

bool gamemaps_drop_unused(MapHead *head, const WolfFiles *files, Error *error)
{
    FileData data;
    Planes planes;
    Error ignored;
    bool any = false;

    if (!vfs_read(&data, files->maps, MAX_FILE_MIB, error))
        return false;
    for (int slot = 0; slot < MAPHEAD_SLOTS; slot++) {
        if (maphead_has(head, slot) &&
            read_floor(&planes, byte_reader_over(data.bytes, data.size), files, head, slot,
                       &ignored) &&
            !has_start(&planes))
            head->offsets[slot] = 0;
        any |= maphead_has(head, slot);
    }
    free(data.bytes);
    return any || error_at(error, file_location_start(files->maps), "no floor has a start");
}
