#include "formats/wolf/vswap.h"

#include "base/byte_reader.h"
#include "base/memory.h"
#include "base/vfs.h"

#include <stdlib.h>

enum { MAX_FILE_MIB = 64, MAX_PAGES = 8192, HEADER_BYTES = 3 * sizeof(uint16_t) };

/* Empty if the page is absent, and overrun too if the file is too short for it. */
static ByteReader page_at(const Vswap *vswap, int page)
{
    const ByteReader file = byte_reader_over(vswap->data.bytes, vswap->data.size);
    const size_t lengths = HEADER_BYTES + (size_t)vswap->page_count * sizeof(uint32_t);
    ByteReader offset_entry =
        byte_reader_from(file, HEADER_BYTES + (size_t)page * sizeof(uint32_t));
    ByteReader length_entry = byte_reader_from(file, lengths + (size_t)page * sizeof(uint16_t));
    const size_t offset = byte_reader_u32(&offset_entry);
    const size_t length = (size_t)byte_reader_u16(&length_entry);

    if (length_entry.overrun)
        return length_entry;
    return byte_reader_part(file, offset, offset != 0 ? length : 0);
}

/* A column is a list of posts: runs of rows whose colours lie elsewhere in the page. */
static bool decode_column(ByteReader page, ByteReader posts, int x, VswapPixels *pixels)
{
    int rows_drawn = 0;

    for (int end = byte_reader_u16(&posts) / 2; end != 0; end = byte_reader_u16(&posts) / 2) {
        const int base = (int16_t)byte_reader_u16(&posts);
        const int start = byte_reader_u16(&posts) / 2;

        rows_drawn += int_max(end - start, 1);
        if (end > VSWAP_PAGE_SIDE || start > end || rows_drawn > VSWAP_PAGE_SIDE ||
            base + start < 0 || base + end > (int)page.size)
            return false;
        for (int y = start; y < end; y++)
            pixels->rows[y][x] = page.bytes[base + y];
    }
    return !posts.overrun;
}

static bool decode_sprite(ByteReader page, VswapPixels *pixels)
{
    const int first = byte_reader_u16(&page);
    const int last = byte_reader_u16(&page);

    for (int i = 0; i < VSWAP_PAGE_SIDE * VSWAP_PAGE_SIDE; i++)
        pixels->rows[i / VSWAP_PAGE_SIDE][i % VSWAP_PAGE_SIDE] = VSWAP_TRANSPARENT;
    if (last >= VSWAP_PAGE_SIDE)
        return false;
    for (int x = first; x <= last; x++) {
        if (!decode_column(page, byte_reader_from(page, (size_t)byte_reader_u16(&page)), x, pixels))
            return false;
    }
    return !page.overrun;
}

/* Returns NULL, or what is wrong with a page. */
static const char *find_fault(const Vswap *vswap, int number)
{
    const ByteReader page = page_at(vswap, number);
    VswapPixels pixels;

    if (page.overrun)
        return "lies past the end of the file";
    if (page.size == 0 || number >= vswap->first_sound)
        return NULL;
    if (number < vswap->first_sprite)
        return page.size < (size_t)VSWAP_PAGE_SIDE * VSWAP_PAGE_SIDE ? "is too short for a wall"
                                                                     : NULL;
    return decode_sprite(page, &pixels) ? NULL : "is a damaged sprite";
}

static bool check_pages(Vswap *vswap, FileLocation location, Error *error)
{
    ByteReader header = byte_reader_over(vswap->data.bytes, vswap->data.size);

    vswap->page_count = byte_reader_u16(&header);
    vswap->first_sprite = byte_reader_u16(&header);
    vswap->first_sound = byte_reader_u16(&header);
    if (header.overrun || vswap->page_count == 0 || vswap->first_sprite > vswap->first_sound ||
        vswap->first_sound > vswap->page_count)
        return error_at(error, location, "does not begin with the counts of a VSWAP file");
    if (vswap->page_count > MAX_PAGES)
        return error_at(error, location, "claims %d pages: the limit is %d", vswap->page_count,
                        MAX_PAGES);
    for (int page = 0; page < vswap->page_count; page++) {
        const char *fault = find_fault(vswap, page);

        if (fault != NULL)
            return error_at(error, location, "page %d %s", page, fault);
    }
    return true;
}

bool vswap_open(Vswap *vswap, const char *path, Error *error)
{
    FileData data;

    *vswap = (Vswap){0};
    if (!vfs_read(&data, path, MAX_FILE_MIB, error))
        return false;
    vswap->data = data;
    if (check_pages(vswap, file_location_start(path), error))
        return true;
    vswap_close(vswap);
    return false;
}

void vswap_close(Vswap *vswap)
{
    free(vswap->data.bytes);
    *vswap = (Vswap){0};
}

bool vswap_wall(const Vswap *vswap, int number, VswapPixels *pixels)
{
    if (number < 0 || number >= vswap->first_sprite)
        return false;

    /* A wall is stored column by column. */
    ByteReader page = page_at(vswap, number);
    for (int i = 0; i < VSWAP_PAGE_SIDE * VSWAP_PAGE_SIDE; i++)
        pixels->rows[i % VSWAP_PAGE_SIDE][i / VSWAP_PAGE_SIDE] = (int16_t)byte_reader_u8(&page);
    return !page.overrun;
}

bool vswap_sprite(const Vswap *vswap, int number, VswapPixels *pixels)
{
    if (number < 0 || number >= vswap_sprite_count(vswap))
        return false;
    return decode_sprite(page_at(vswap, vswap->first_sprite + number), pixels);
}

bool vswap_sound(const Vswap *vswap, int number, SoundClip *clip)
{
    enum {
        SAMPLES_PER_SECOND = 7000,
        ENTRY_BYTES = 2 * sizeof(uint16_t),
        SILENCE = 128,
        GAIN = 160
    };
    const int directory = vswap->page_count - 1; /* the page that lists the sounds */

    if (directory <= vswap->first_sound)
        return false;

    ByteReader entry = byte_reader_from(page_at(vswap, directory), (size_t)number * ENTRY_BYTES);
    int page = vswap->first_sound + byte_reader_u16(&entry);
    const int count = byte_reader_u16(&entry);

    /* A long sound goes on over the following pages. */
    *clip = (SoundClip){.samples = NEW(int16_t, count), .rate = SAMPLES_PER_SECOND};
    for (; clip->count < count && page < directory && page_at(vswap, page).size > 0; page++) {
        ByteReader samples = page_at(vswap, page);

        while (samples.at < samples.size && clip->count < count)
            clip->samples[clip->count++] = (int16_t)((byte_reader_u8(&samples) - SILENCE) * GAIN);
    }
    if (clip->count > 0)
        return true;
    free(clip->samples);
    *clip = (SoundClip){0};
    return false;
}
