"""Paint the game's art as XPM files.

A subject is a module in subjects/ that lists its IMAGES: functions that return a canvas.
A function named `brick_banner` becomes brick-banner.xpm.
"""

import argparse
from importlib import import_module
from pathlib import Path

from drawing import xpm_writer

HERE = Path(__file__).resolve().parent
SUBJECTS = sorted(path.stem for path in (HERE / "subjects").glob("[a-z]*.py"))


def parse_arguments():
    """Return the command line's arguments, or exit with a message if they are wrong."""
    parser = argparse.ArgumentParser(prog="python3 maps/art/paint", description=__doc__)
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT", help="all by default")
    parser.add_argument(
        "--output", type=Path, default=HERE.parent, metavar="DIR", help="maps/art by default"
    )
    arguments = parser.parse_args()
    for subject in arguments.subjects:
        if subject not in SUBJECTS:
            parser.error(f"no subject '{subject}'; there are {', '.join(SUBJECTS)}")
    return arguments


def main():
    """Write the XPM files of the subjects named, or of all."""
    arguments = parse_arguments()
    arguments.output.mkdir(parents=True, exist_ok=True)
    for subject in arguments.subjects or SUBJECTS:
        for paint in import_module(f"subjects.{subject}").IMAGES:
            name = paint.__name__.replace("_", "-")
            text = xpm_writer.encode(name, paint())
            (arguments.output / f"{name}.xpm").write_bytes(text.encode("ascii"))


if __name__ == "__main__":
    main()
