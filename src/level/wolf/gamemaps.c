#include "level/wolf/gamemaps.h"

#include "base/byte_reader.h"

#include <stdlib.h>

enum { MAX_MIB = 16, WORD = sizeof(uint16_t), STORED_PLANES = 3 };

static const char ends_too_soon[] = "it ends too soon";
static const char too_long[] = "it expands past its stated size";

bool maphead_read(MapHead *head, const char *path, Error *error)
{
    enum { MIN_SLOTS = 60 }; /* all that the original reads, and all that some editors write */
    FileData data;
    bool any = false;

    if (!file_read(&data, path, MAX_MIB, error))
        return false;

    ByteReader cursor = byte_reader_over(data.bytes, data.size);
    head->run_tag = byte_reader_u16(&cursor);
    for (int slot = 0; slot < MAPHEAD_SLOTS; slot++) {
        head->offsets[slot] = byte_reader_u32(&cursor);
        any |= maphead_has(head, slot);
    }
    free(data.bytes);
    if (data.size < WORD + MIN_SLOTS * sizeof(uint32_t))
        return error_at(error, location_start(path), "is cut short: it has only %zu bytes",
                        data.size);
    return any || error_at(error, location_start(path), "lists no floor");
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

static const char *key_repeat_words(Words *words, int from, int count)
{
    if (from < 0 || from >= words->count)
        return "it repeats words that it does not have";
    if (count > words->wanted - words->count)
        return too_long;

    /* One at a time, since the source may overlap the target. */
    for (int i = 0; i < count * WORD; i++)
        words->bytes[words->count * WORD + i] = words->bytes[from * WORD + i];
    words->count += count;
    return NULL;
}

/* This and the next return NULL, or what is wrong. */
static const char *expand_carmack(ByteReader input, Words *words)
{
    enum { NEAR_TAG = 0xA7, FAR_TAG = 0xA8 };
    const char *fault = NULL;

    words->count = 0;
    words->wanted = byte_reader_u16(&input) / WORD;
    while (words->count < words->wanted && !input.overrun && fault == NULL) {
        const int count = byte_reader_u8(&input);
        const int tag = byte_reader_u8(&input);
        const bool tagged = tag == NEAR_TAG || tag == FAR_TAG;

        if (tagged && count > 0) {
            const int from =
                tag == NEAR_TAG ? words->count - byte_reader_u8(&input) : byte_reader_u16(&input);

            fault = key_repeat_words(words, from, count);
        } else {
            words->bytes[words->count * WORD] = (uint8_t)(tagged ? byte_reader_u8(&input) : count);
            words->bytes[words->count++ * WORD + 1] = (uint8_t)tag;
        }
    }
    return input.overrun ? ends_too_soon : fault;
}

static const char *expand_runs(ByteReader input, int run_tag, uint16_t codes[], int area)
{
    if (byte_reader_u16(&input) != area * WORD && !input.overrun)
        return "its size is not that of the floor";
    for (int at = 0; at < area && !input.overrun;) {
        const int word = byte_reader_u16(&input);
        const int count = word == run_tag ? byte_reader_u16(&input) : 1;
        const int code = word == run_tag ? byte_reader_u16(&input) : word;

        if (count > area - at)
            return too_long;
        for (int i = 0; i < count; i++)
            codes[at++] = (uint16_t)code;
    }
    return input.overrun ? ends_too_soon : NULL;
}

static const char *expand(ByteReader stored, bool is_carmacked, int run_tag, uint16_t codes[],
                          int area)
{
    Words words;

    if (stored.overrun)
        return "it lies past the end of the file";
    if (!is_carmacked)
        return expand_runs(stored, run_tag, codes, area);

    const char *fault = expand_carmack(stored, &words);
    return fault != NULL ? fault
                         : expand_runs(byte_reader_over(words.bytes, (size_t)words.count * WORD),
                                       run_tag, codes, area);
}

static bool read_floor(Planes *planes, ByteReader file, const WolfFiles *files, const MapHead *head,
                       int slot, Error *error)
{
    static const char *const plane_names[PLANE_COUNT] = {"walls", "objects"};
    const FileLocation location = location_start(files->maps);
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
            expand(byte_reader_part(file, offsets[plane], sizes[plane]), files->is_carmacked,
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
        return error_at(error, location_start(files->head), "has no floor %d", slot + 1);
    if (!file_read(&data, files->maps, MAX_MIB, error))
        return false;

    const bool read =
        read_floor(planes, byte_reader_over(data.bytes, data.size), files, head, slot, error);
    free(data.bytes);
    return read;
}
