/* Tests of the two compressions of a Wolfenstein plane. */
#include "support/runner.h"

#include "formats/wolf/gamemaps.h"
#include "support/wolf_data.h"

#define BYTES(text) .plane = (text), .size = sizeof(text) - 1

static const struct {
    const char *plane;
    size_t size;
    const char *fault;
    uint16_t codes[4];
} compressions[] = {
    {BYTES("\x0A\0\x08\0\x07\0\x03\xA7\x01"), .codes = {7, 7, 7, 7}}, /* overlapping itself */
    {BYTES("\x0A\0\x08\0\x01\0\x02\0\x02\xA8\x01\0"), .codes = {1, 2, 1, 2}},
    {BYTES("\x0A\0\x08\0\0\xA7\x12\0\xA8\x34\x01\0\x02\0"), .codes = {0xA712, 0xA834, 1, 2}},
    {BYTES("\x0A\0\x08\0\xCD\xAB\x03\0\xCD\xAB\x05\0"), .codes = {RUN_TAG, RUN_TAG, RUN_TAG, 5}},
    {BYTES("\x0A\0\x08\0\x04\xA7\0"), .fault = "repeats words that it does not have"},
    {BYTES("\x0A\0\x08\0\x04\xA7\x02"), .fault = "repeats words that it does not have"},
    {BYTES("\x0A\0\x08\0\x04\xA8\x01\0"), .fault = "repeats words that it does not have"},
    {BYTES("\x0A\0\x08\0\x05\xA7\x01"), .fault = "expands past its stated size"},
    {BYTES("\x08\0\x08\0\xCD\xAB\x05\0\x01\0"), .fault = "expands past its stated size"},
    {BYTES("\x0A\0\x08\0\x07\0"), .fault = "ends too soon"},
    {BYTES("\x04\0\x08\0\x07\0"), .fault = "ends too soon"},
    {BYTES("\x04\0\x02\0\x07\0"), .fault = "its size is not that of the floor"},
};

START_TEST(planes_expand_exactly_or_are_refused)
{
    static WolfMaps data;
    static Planes planes;
    WolfFiles files;
    MapHead head;
    Error error;

    wolf_data_make_raw(&data, compressions[_i].plane, compressions[_i].size);
    blob_write(&data.head, "MAPHEAD.WL1");
    blob_write(&data.maps, "GAMEMAPS.WL1");
    ck_assert(wolf_files_find(&files, ".", &error) && maphead_read(&head, files.head, &error));
    ck_assert(gamemaps_read(&planes, &files, &head, 0, &error) == (compressions[_i].fault == NULL));
    if (compressions[_i].fault != NULL)
        ASSERT_CONTAINS(error.text, compressions[_i].fault);
    else
        ck_assert_mem_eq(planes.codes[PLANE_OBJECTS], compressions[_i].codes,
                         sizeof compressions[_i].codes);
}
END_TEST

TEST_SUITE("gamemaps", cases)
{
    ADD_FOR_EACH(cases, planes_expand_exactly_or_are_refused, compressions);
}
