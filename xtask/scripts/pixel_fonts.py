"""Changes to TrueType fonts that are drawn on a grid of 12 pixels to the em."""

from collections.abc import Callable

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

# Font units to a pixel.
PIXEL = 100
# Lines are 16 pixels apart, with the capitals near the middle.
ASCENT, DESCENT = 13, 3

Pixels = set[tuple[int, int]]


def pixels_of(font: TTFont, name: str) -> Pixels:
    """The pixels whose centres the glyph covers."""
    points, ends, _ = font["glyf"][name].getCoordinates(font["glyf"])
    crossings: dict[int, list[tuple[int, int]]] = {}
    for first, last in zip([0, *(end + 1 for end in ends)], ends):
        contour = [(round(x / PIXEL), round(y / PIXEL)) for x, y in points[first : last + 1]]
        for (x, start), (_, end) in zip(contour, contour[1:] + contour[:1]):
            for y in range(min(start, end), max(start, end)):
                crossings.setdefault(y, []).append((x, 1 if end > start else -1))
    return {
        (x, y)
        for y, row in crossings.items()
        for x in range(min(row)[0], max(row)[0])
        if sum(way for at, way in row if at <= x)
    }


def traced(pixels: Pixels) -> Glyph:
    """An outline with no inner edges, which would show as seams at sizes off the grid."""
    edges = set()
    for x, y in pixels:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges |= set(zip(corners, corners[1:] + corners[:1]))
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for start, end in sorted(edges):
        if (end, start) not in edges:
            onward.setdefault(start, []).append(end)
    pen = TTGlyphPen(None)
    for start, ends in onward.items():
        while ends:
            path = [start]
            while (step := onward[path[-1]].pop()) != start:
                path.append(step)
            around = zip(path[-1:] + path, path, path[1:] + path[:1])
            turns = [(x * PIXEL, y * PIXEL) for a, (x, y), b in around if a[0] != b[0] and a[1] != b[1]]
            pen.moveTo(turns[0])
            for turn in turns[1:]:
                pen.lineTo(turn)
            pen.closePath()
    return pen.glyph()


def lifted(pixels: Pixels) -> Pixels:
    return {(x, y + 1) for x, y in pixels}


def thickened(pixels: Pixels) -> Pixels:
    """Each stroke one pixel wider, unless that would close the gap to the next."""
    return pixels | {(x + 1, y) for x, y in pixels if (x + 2, y) not in pixels}


def redraw(font: TTFont, change: Callable[[Pixels], Pixels], widen: int = 0) -> TTFont:
    # All are read before any is replaced, since some glyphs are made of others.
    changed = {name: change(pixels_of(font, name)) for name in font.getGlyphOrder()}
    for name, pixels in changed.items():
        font["glyf"][name] = traced(pixels)
        left = min((x for x, _ in pixels), default=0)
        font["hmtx"][name] = (font["hmtx"][name][0] + widen * PIXEL * bool(pixels), left * PIXEL)
    return font


def add_space(font: TTFont, character: int, width: int) -> None:
    name = f"uni{character:04X}"
    order = [*font.getGlyphOrder(), name]
    font["glyf"][name] = Glyph()
    font["hmtx"][name] = (width * PIXEL, 0)
    font.setGlyphOrder(order)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[character] = name


def finish(font: TTFont, name: str) -> None:
    """Gives it the shared line height, and a new name: the OFL keeps reserved names from changed fonts."""
    assert font["head"].unitsPerEm == 12 * PIXEL
    lines, windows = font["hhea"], font["OS/2"]
    lines.ascent = windows.sTypoAscender = ASCENT * PIXEL
    lines.descent = windows.sTypoDescender = -DESCENT * PIXEL
    lines.lineGap = windows.sTypoLineGap = 0
    notice, compact = font["name"].getDebugName(0), name.replace(" ", "")
    licence = "SIL Open Font License, Version 1.1"
    font["name"].names = []
    for number, text in {0: notice, 1: name, 2: "Regular", 3: compact, 4: name, 6: compact, 13: licence}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.flavor = None
