/* Fuzzes the XPM reader, and the making of a texture from what it accepts. */
#include "fuzz/harness.h"

#include "level/image/xpm.h"
#include "render/art/texture.h"

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/picture",
                    "/* XPM */\nstatic char *p[] = {\n\"3 2 3 2\",\n\"   c None\",\n"
                    "\"a/ c #102030 m white\",\n\"b* c gray50\", // so\n"
                    "\"  a/b*\",\n\"b*a/  \"};\n");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Texture texture;
    Image image;
    Error error;

    if (!xpm_read(&image, fuzz_write("input.xpm", data, size), &error)) {
        fuzz_check_text(error.text);
        return 0;
    }
    image_pack(&image);
    texture_init(&texture, &image, image_view_count(&image) - 1);
    texture_free(&texture);
    image_free(&image);
    return 0;
}
