"""Write a canvas as XPM, one character to a pixel."""

import string

TRANSPARENT = "."
SYMBOLS = string.ascii_letters


def encode(name, canvas):
    """Return the text of an XPM file."""
    colours = sorted(set(canvas.pixels.values()))
    if len(colours) > len(SYMBOLS):
        raise ValueError(f"{name} has more than {len(SYMBOLS)} colours")
    symbols = dict(zip(colours, SYMBOLS))

    legend = [f"{symbol} c #{colour:06X}" for colour, symbol in symbols.items()]
    if len(canvas.pixels) < canvas.width * canvas.height:
        symbols[None] = TRANSPARENT
        legend.insert(0, f"{TRANSPARENT} c None")

    lines = [f"{canvas.width} {canvas.height} {len(legend)} 1", *legend]
    for y in range(canvas.height):
        row = [canvas.pixels.get((x, y)) for x in range(canvas.width)]
        lines.append("".join(symbols[colour] for colour in row))

    identifier = name.replace("-", "_")
    body = ",\n".join(f'"{line}"' for line in lines)
    return f"/* XPM */\nstatic const char *{identifier}_xpm[] = {{\n{body}\n}};\n"
