/* Writes the bytes of MAPHEAD, GAMEMAPS and VSWAP files for tests. */
#include "support/wolf_data.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WORD_BYTES = 2,
    LONG_BYTES = 4,
    SLOTS = 100,
    AREA = WOLF_FLOOR_WIDTH * WOLF_FLOOR_HEIGHT,
    SIDE = 64
};

void blob_put(Blob *blob, size_t offset, uint32_t number, size_t size)
{
    assert(offset + size <= BLOB_CAPACITY);
    for (size_t i = 0; i < size; i++)
        blob->bytes[offset + i] = (uint8_t)(number >> 8 * i);
    if (blob->size < offset + size)
        blob->size = offset + size;
}

void blob_add(Blob *blob, uint32_t number, size_t size)
{
    blob_put(blob, blob->size, number, size);
}

void blob_write(const Blob *blob, const char *path)
{
    FILE *file = fopen(path, "wb");

    if (file == NULL)
        abort();

    const size_t written = fwrite(blob->bytes, 1, blob->size, file);
    if (fclose(file) != 0 || written != blob->size)
        abort();
}

static void begin_maps(WolfMaps *data)
{
    data->head.size = data->maps.size = 0;
    blob_add(&data->head, RUN_TAG, WORD_BYTES);
    for (int slot = 0; slot < SLOTS; slot++)
        blob_add(&data->head, slot % 2 == 0 ? 0 : UINT32_MAX, LONG_BYTES);
    for (const char *at = "TED5v1.0!"; *at != '\0'; at++)
        blob_add(&data->maps, (uint8_t)*at, 1);
}

/* `bounds` are the start of the walls, the start of the objects, and the end of the objects. */
static void add_header(WolfMaps *data, int slot, const size_t bounds[3], uint32_t width,
                       uint32_t height)
{
    static const char name[16] = "Made\033up";
    Blob *maps = &data->maps;

    blob_put(&data->head, WORD_BYTES + (size_t)slot * LONG_BYTES, (uint32_t)maps->size, LONG_BYTES);
    for (int i = 0; i < 3; i++)
        blob_add(maps, (uint32_t)bounds[i], LONG_BYTES);
    for (int i = 0; i < 3; i++)
        blob_add(maps, i < 2 ? (uint32_t)(bounds[i + 1] - bounds[i]) : 0, WORD_BYTES);
    blob_add(maps, width, WORD_BYTES);
    blob_add(maps, height, WORD_BYTES);
    for (size_t i = 0; i < sizeof name; i++)
        blob_add(maps, (uint8_t)name[i], 1);
}

/* Adds the codes uncompressed: a word that is not a tag stands for itself. */
static void add_plane(Blob *maps, const uint16_t codes[WOLF_FLOOR_HEIGHT][WOLF_FLOOR_WIDTH],
                      bool carmack)
{
    if (carmack)
        blob_add(maps, (AREA + 1) * WORD_BYTES, WORD_BYTES);
    blob_add(maps, AREA * WORD_BYTES, WORD_BYTES);
    for (int i = 0; i < AREA; i++)
        blob_add(maps, codes[i / WOLF_FLOOR_WIDTH][i % WOLF_FLOOR_WIDTH], WORD_BYTES);
}

void wolf_data_make_maps(WolfMaps *data, const WolfFloor floors[], int count, bool carmack)
{
    begin_maps(data);
    for (int i = 0; i < count; i++) {
        size_t bounds[3] = {data->maps.size};

        add_plane(&data->maps, floors[i].walls, carmack);
        bounds[1] = data->maps.size;
        add_plane(&data->maps, floors[i].objects, carmack);
        bounds[2] = data->maps.size;
        add_header(data, floors[i].slot, bounds, WOLF_FLOOR_WIDTH, WOLF_FLOOR_HEIGHT);
    }
}

void wolf_data_make_raw(WolfMaps *data, const char *plane, size_t size)
{
    begin_maps(data);

    const size_t start = data->maps.size;
    for (size_t i = 0; i < 2 * size; i++)
        blob_add(&data->maps, (uint8_t)plane[i % size], 1);
    add_header(data, 0, (const size_t[]){start, start + size, start + 2 * size}, 2, 2);
}

/* Enters what has been added since `start` as a page. */
static void end_page(Blob *blob, int page_count, int page, size_t start)
{
    const size_t offsets = (size_t)3 * WORD_BYTES;

    blob_put(blob, offsets + (size_t)page * LONG_BYTES, (uint32_t)start, LONG_BYTES);
    blob_put(blob, offsets + (size_t)(page_count * LONG_BYTES + page * WORD_BYTES),
             (uint32_t)(blob->size - start), WORD_BYTES);
}

static void add_sprite(Blob *blob, uint32_t colour)
{
    enum { COLUMN = 30, FIRST_ROW = 60, COLOURS_AT = 6, POSTS_AT = 10 };
    const uint16_t posts[] = {2 * SIDE, (uint16_t)(COLOURS_AT - FIRST_ROW), 2 * FIRST_ROW, 0};

    blob_add(blob, COLUMN, WORD_BYTES);
    blob_add(blob, COLUMN, WORD_BYTES);
    blob_add(blob, POSTS_AT, WORD_BYTES);
    blob_add(blob, colour * 0x01010101, LONG_BYTES);
    for (int i = 0; i < COUNT_OF(posts); i++)
        blob_add(blob, posts[i], WORD_BYTES);
}

static void add_sounds(Blob *blob, int page_count)
{
    for (int page = page_count - 3; page < page_count; page++) {
        const size_t start = blob->size;

        if (page < page_count - 1)
            blob_add(blob, 0x8081FF00, LONG_BYTES);
        for (int sound = 0; sound < 4 && page == page_count - 1; sound++)
            blob_add(blob, sound == 3 ? 6 << 16 : 0, LONG_BYTES);
        end_page(blob, page_count, page, start);
    }
}

void wolf_data_make_vswap(Blob *blob, bool early)
{
    const int walls = early ? 64 : 106;
    const int sprites = early ? 388 : 436;
    const int page_count = walls + sprites + 3;

    *blob = (Blob){0};
    blob_add(blob, (uint32_t)page_count, WORD_BYTES);
    blob_add(blob, (uint32_t)walls, WORD_BYTES);
    blob_add(blob, (uint32_t)(walls + sprites), WORD_BYTES);
    blob->size += (size_t)page_count * (LONG_BYTES + WORD_BYTES);
    for (int page = 0; page < walls + sprites; page++) {
        const size_t start = blob->size;
        const int sprite = page - walls;
        const bool has_wall = page < 2 || (sprite >= -8 && sprite < -4);

        for (int i = 0; i < SIDE * SIDE && has_wall; i++)
            blob_add(blob, i == (SIDE - 1) * SIDE ? 0 : (uint32_t)page + 1, 1);
        if (sprite >= 0 && (sprite < 100 || sprite >= sprites - 20))
            add_sprite(blob, (uint32_t)sprite % 200 + 1);
        if (blob->size > start)
            end_page(blob, page_count, page, start);
    }
    add_sounds(blob, page_count);
}
