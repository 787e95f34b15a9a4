"""Paint the game's art. Run as `python3 maps/art/paint [SUBJECT]...`.

A subject is a module here that lists its PICTURES: functions that return a canvas.
One named `brick_banner` becomes brick-banner.xpm in the directory above.
"""

import sys
from importlib import import_module
from pathlib import Path

import xpm

HERE = Path(__file__).resolve().parent


def main():
    """Rewrite the XPM files of the subjects named, or of all."""
    subjects = sys.argv[1:] or sorted(path.stem for path in HERE.glob("[a-z]*.py"))
    for subject in subjects:
        for picture in getattr(import_module(subject), "PICTURES", ()):
            name = picture.__name__.replace("_", "-")
            text = xpm.encode(name, picture())
            (HERE.parent / f"{name}.xpm").write_bytes(text.encode("ascii"))


if __name__ == "__main__":
    main()
