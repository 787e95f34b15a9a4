/* Fuzzes the reader of mazes as --check runs it. The first line of an input is its --legend. */
#include "fuzz/harness.h"

#include "formats/maze/meaning/mark_legend.h"

#include <string.h>

void fuzz_write_seeds(void)
{
    static const char *const seeds[] = {
        "wall=0,floor=1,start=2\nMaze;;\n0;1;0;0\n0;1;2;0\n0;0;\"a\";0\n",
        "\n,0,1,2,3\n0,1,1,1,1\n1,2,0,0,1\n2,1,0,0,3\n3,1,1,1,1\n",
        "\n   _ _\n|  _| |\n|_ S  |\n|_|_  |\n",
        "\n{\"start\": [1,1], \"m\": [[1,1,1],[1,0,0],[1,1,1]]}",
        "\n{\"width\": 3, \"d\": [1,1,1,1,0,1,1,1,1]}",
        "\n/* 0 = wall */ m = [\"\\u2588##\", \"#S \", \"###\"]\nn = \"\"\"\n###\n# #\n###\"\"\"\n",
        "\nm.add([1,1,1])\nm.add([1,0,1])\nm.add([1,1,1])\n#define WALL 1\n",
        ("\n<map tilewidth='8'><group><layer name='wall' width='3' height='2'><data "
         "encoding='csv'>1,1,1,1,0,0</data></layer></group><objectgroup><object name='start' x='9' "
         "y='9'/></objectgroup></map>"),
        ("grid=1\n<map infinite='1'><layer><data encoding='base64' compression='zlib'><chunk "
         "x='-5' "
         "y='0' width='5' "
         "height='4'>eJxjZ2BgYMeCkQGyGDuaGDoGABFEAGo=</chunk></data></layer></map>"),
        ("\n{\"tilewidth\": 8, \"layers\": [{\"type\": \"tilelayer\", \"chunks\": [{\"x\": 0, "
         "\"y\": -2, \"width\": 2, \"height\": 2, \"data\": [1,0,0,1]}]}]}"),
        "\ntype octile\nheight 2\nwidth 3\nmap\n@T@\n.S.\n",
        "\n3x5* o12\n*1***\n*   *\n***2*\n",
        "\n5 5\n#*###\n#***#\n# #*#\n###*#\n-------\nSolution: none\n%%%\n%P.\n",
        "\n  012\n0 █▀█\n1 █▄█ <- a\n2 ▀ ▀\n3 ▀\n",
        "\n00000\n01110\n01010\n01110\n00000\n",
        "\npar = 1:30 # c\n? = secret\nk = item key-gold\ngrid\nS?#ke\n",
    };
    char path[PATH_CAPACITY];

    for (int i = 0; i < COUNT_OF(seeds); i++) {
        path_format(path, "corpus/%d", i);
        fuzz_write_text(path, seeds[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { MAX_LEGEND_BYTES = 64 };
    const uint8_t *newline = memchr(data, '\n', size < MAX_LEGEND_BYTES ? size : MAX_LEGEND_BYTES);
    const size_t skipped = newline != NULL ? (size_t)(newline - data) + 1 : 0;
    char legend[MAX_LEGEND_BYTES] = "";
    Error error;

    if (newline != NULL)
        memcpy(legend, data, skipped - 1);
    fuzz_check_level(data + skipped, size - skipped,
                     mark_legend_check(legend, &error) ? legend : NULL);
    return 0;
}
