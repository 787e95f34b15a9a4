"""Paint all of the game's art. Run as `python3 maps/art/paint`.

Each subject module lists its PICTURES: functions that return a canvas. A
function named `brick_banner` becomes brick-banner.xpm in the directory above.
"""

from pathlib import Path

import crypt_walls
import doors
import floors
import forge_walls
import keep_walls
import props
import warden
import xpm

ART_DIRECTORY = Path(__file__).resolve().parent.parent
SUBJECTS = (keep_walls, crypt_walls, forge_walls, doors, floors, props, warden)


def main():
    """Rewrite every XPM file."""
    for subject in SUBJECTS:
        for picture in subject.PICTURES:
            name = picture.__name__.replace("_", "-")
            text = xpm.encode(name, picture())
            (ART_DIRECTORY / f"{name}.xpm").write_bytes(text.encode("ascii"))


if __name__ == "__main__":
    main()
