#include "support/wolf_data.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORD = 2, LONG = 4, SLOTS = 100, AREA = SKETCH_WIDTH * SKETCH_HEIGHT, SIDE = 64 };

void blob_put(Blob *blob, size_t offset, uint32_t number, size_t size)
{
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

    if (file == NULL || fwrite(blob->bytes, 1, blob->size, file) != blob->size || fclose(file) != 0)
        abort();
}

static void begin_maps(WolfMaps *data)
{
    data->head.size = data->maps.size = 0;
    blob_add(&data->head, RUN_TAG, WORD);
    for (int slot = 0; slot < SLOTS; slot++)
        blob_add(&data->head, slot % 2 == 0 ? 0 : UINT32_MAX, LONG);
    for (const char *at = "TED5v1.0!"; *at != '\0'; at++)
        blob_add(&data->maps, (uint8_t)*at, 1);
}

/* `bounds` are where each plane starts, and where the second ends. */
static void add_header(WolfMaps *data, int slot, const size_t bounds[3], uint32_t width,
                       uint32_t height)
{
    static const char name[16] = "Made\033up";
    Blob *maps = &data->maps;

    blob_put(&data->head, WORD + (size_t)slot * LONG, (uint32_t)maps->size, LONG);
    for (int i = 0; i < 3; i++)
        blob_add(maps, (uint32_t)bounds[i], LONG);
    for (int i = 0; i < 3; i++)
        blob_add(maps, i < 2 ? (uint32_t)(bounds[i + 1] - bounds[i]) : 0, WORD);
    blob_add(maps, width, WORD);
    blob_add(maps, height, WORD);
    for (size_t i = 0; i < sizeof name; i++)
        blob_add(maps, (uint8_t)name[i], 1);
}

/* Words that are neither tag stand for themselves in both compressions. */
static void add_plane(Blob *maps, const uint16_t codes[SKETCH_HEIGHT][SKETCH_WIDTH], bool carmack)
{
    if (carmack)
        blob_add(maps, (AREA + 1) * WORD, WORD);
    blob_add(maps, AREA * WORD, WORD);
    for (int i = 0; i < AREA; i++)
        blob_add(maps, codes[i / SKETCH_WIDTH][i % SKETCH_WIDTH], WORD);
}

void wolf_data_make_maps(WolfMaps *data, const Sketch floors[], int count, bool carmack)
{
    begin_maps(data);
    for (int i = 0; i < count; i++) {
        size_t bounds[3] = {data->maps.size};

        add_plane(&data->maps, floors[i].walls, carmack);
        bounds[1] = data->maps.size;
        add_plane(&data->maps, floors[i].objects, carmack);
        bounds[2] = data->maps.size;
        add_header(data, floors[i].slot, bounds, SKETCH_WIDTH, SKETCH_HEIGHT);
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
    const size_t offsets = (size_t)3 * WORD;

    blob_put(blob, offsets + (size_t)page * LONG, (uint32_t)start, LONG);
    blob_put(blob, offsets + (size_t)(page_count * LONG + page * WORD),
             (uint32_t)(blob->size - start), WORD);
}

static void add_sprite(Blob *blob, uint32_t colour)
{
    enum { COLUMN = 30, FIRST_ROW = 60, COLOURS_AT = 6, POSTS_AT = 10 };
    const uint16_t enemy_spawn[] = {2 * SIDE, (uint16_t)(COLOURS_AT - FIRST_ROW), 2 * FIRST_ROW, 0};

    blob_add(blob, COLUMN, WORD);
    blob_add(blob, COLUMN, WORD);
    blob_add(blob, POSTS_AT, WORD);
    blob_add(blob, colour * 0x01010101, LONG);
    for (int i = 0; i < COUNT_OF(enemy_spawn); i++)
        blob_add(blob, enemy_spawn[i], WORD);
}

static void add_sounds(Blob *blob, int page_count)
{
    for (int page = page_count - 3; page < page_count; page++) {
        const size_t start = blob->size;

        if (page < page_count - 1)
            blob_add(blob, 0x8081FF00, LONG);
        for (int sound = 0; sound < 4 && page == page_count - 1; sound++)
            blob_add(blob, sound == 3 ? 6 << 16 : 0, LONG);
        end_page(blob, page_count, page, start);
    }
}

void wolf_data_make_vswap(Blob *blob, bool early)
{
    const int walls = early ? 64 : 106;
    const int sprites = early ? 388 : 436;
    const int page_count = walls + sprites + 3;

    *blob = (Blob){0};
    blob_add(blob, (uint32_t)page_count, WORD);
    blob_add(blob, (uint32_t)walls, WORD);
    blob_add(blob, (uint32_t)(walls + sprites), WORD);
    blob->size += (size_t)page_count * (LONG + WORD);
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
