#include "level/wolf/vswap.h"

#include "base/byte_reader.h"
#include "base/memory.h"

#include <stdlib.h>

enum { MOST_MIB = 64, MOST_PAGES = 8192, HEADER_SIZE = 3 * sizeof(uint16_t) };

/* Empty if the page is absent, and overrun too if the file is too short for it. */
static Cursor page_at(const Vswap *vswap, int page)
{
    const Cursor file = cursor_over(vswap->data.bytes, vswap->data.size);
    const size_t lengths = HEADER_SIZE + (size_t)vswap->page_count * sizeof(uint32_t);
    Cursor offset_entry = cursor_from(file, HEADER_SIZE + (size_t)page * sizeof(uint32_t));
    Cursor length_entry = cursor_from(file, lengths + (size_t)page * sizeof(uint16_t));
    const size_t offset = cursor_u32(&offset_entry);
    const size_t length = (size_t)cursor_u16(&length_entry);

    return length_entry.overrun ? length_entry
                                : cursor_part(file, offset, offset != 0 ? length : 0);
}

/* A column is a list of posts: runs of rows whose colours lie elsewhere in the page. */
static bool decode_column(Cursor page, Cursor posts, int x, PagePicture *picture)
{
    int rows_drawn = 0;

    for (int end = cursor_u16(&posts) / 2; end != 0; end = cursor_u16(&posts) / 2) {
        const int base = (int16_t)cursor_u16(&posts);
        const int start = cursor_u16(&posts) / 2;

        rows_drawn += int_max(end - start, 1);
        if (end > PAGE_SIDE || start > end || rows_drawn > PAGE_SIDE || base + start < 0 ||
            base + end > (int)page.size)
            return false;
        for (int y = start; y < end; y++)
            picture->rows[y][x] = page.bytes[base + y];
    }
    return !posts.overrun;
}

static bool decode_sprite(Cursor page, PagePicture *picture)
{
    const int first = cursor_u16(&page);
    const int last = cursor_u16(&page);

    for (int i = 0; i < PAGE_SIDE * PAGE_SIDE; i++)
        picture->rows[i / PAGE_SIDE][i % PAGE_SIDE] = PAGE_CLEAR;
    if (last >= PAGE_SIDE)
        return false;
    for (int x = first; x <= last; x++) {
        if (!decode_column(page, cursor_from(page, (size_t)cursor_u16(&page)), x, picture))
            return false;
    }
    return !page.overrun;
}

static const char *find_fault(const Vswap *vswap, int number)
{
    const Cursor page = page_at(vswap, number);
    PagePicture picture;

    if (page.overrun)
        return "lies past the end of the file";
    if (page.size == 0 || number >= vswap->first_sound)
        return NULL;
    if (number < vswap->first_sprite)
        return page.size < (size_t)PAGE_SIDE * PAGE_SIDE ? "is too short for a wall" : NULL;
    return decode_sprite(page, &picture) ? NULL : "is a damaged sprite";
}

static bool check(Vswap *vswap, Place place, Error *error)
{
    Cursor header = cursor_over(vswap->data.bytes, vswap->data.size);

    vswap->page_count = cursor_u16(&header);
    vswap->first_sprite = cursor_u16(&header);
    vswap->first_sound = cursor_u16(&header);
    if (header.overrun || vswap->page_count == 0 || vswap->first_sprite > vswap->first_sound ||
        vswap->first_sound > vswap->page_count)
        return error_at(error, place, "does not begin with the counts of a VSWAP file");
    if (vswap->page_count > MOST_PAGES)
        return error_at(error, place, "claims %d pages: the limit is %d", vswap->page_count,
                        MOST_PAGES);
    for (int page = 0; page < vswap->page_count; page++) {
        const char *fault = find_fault(vswap, page);

        if (fault != NULL)
            return error_at(error, place, "page %d %s", page, fault);
    }
    return true;
}

bool vswap_open(Vswap *vswap, const char *path, Error *error)
{
    FileData data;

    *vswap = (Vswap){0};
    if (!file_read(&data, path, MOST_MIB, error))
        return false;
    vswap->data = data;
    if (check(vswap, place_start(path), error))
        return true;
    vswap_close(vswap);
    return false;
}

void vswap_close(Vswap *vswap)
{
    free(vswap->data.bytes);
    *vswap = (Vswap){0};
}

bool vswap_wall(const Vswap *vswap, int number, PagePicture *picture)
{
    if (number < 0 || number >= vswap->first_sprite)
        return false;

    /* It is stored by columns. */
    Cursor page = page_at(vswap, number);
    for (int i = 0; i < PAGE_SIDE * PAGE_SIDE; i++)
        picture->rows[i % PAGE_SIDE][i / PAGE_SIDE] = (int16_t)cursor_u8(&page);
    return !page.overrun;
}

bool vswap_sprite(const Vswap *vswap, int number, PagePicture *picture)
{
    return number >= 0 && number < vswap_sprite_count(vswap) &&
           decode_sprite(page_at(vswap, vswap->first_sprite + number), picture);
}

bool vswap_sound(const Vswap *vswap, int number, Clip *clip)
{
    enum { RATE = 7000, ENTRY_SIZE = 2 * sizeof(uint16_t), SILENCE = 128, GAIN = 160 };
    const int directory = vswap->page_count - 1;

    if (directory <= vswap->first_sound)
        return false;

    Cursor entry = cursor_from(page_at(vswap, directory), (size_t)number * ENTRY_SIZE);
    int page = vswap->first_sound + cursor_u16(&entry);
    const int count = cursor_u16(&entry);

    /* It goes on over the following pages. */
    *clip = (Clip){NEW(int16_t, count), 0, RATE};
    for (; clip->count < count && page < directory && page_at(vswap, page).size > 0; page++) {
        for (Cursor samples = page_at(vswap, page);
             samples.at < samples.size && clip->count < count;)
            clip->samples[clip->count++] = (int16_t)((cursor_u8(&samples) - SILENCE) * GAIN);
    }
    if (clip->count > 0)
        return true;
    free(clip->samples);
    *clip = (Clip){0};
    return false;
}
