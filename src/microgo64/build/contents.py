"""Everything that Python makes for the C64 program."""

from collections.abc import Callable

from microgo64.build import (
    characters,
    coach,
    constants,
    course,
    engine,
    experts,
    glyphs,
    labels,
    layers,
    move_times,
    pages,
    problems,
    rank,
    route,
    rule_sets,
    schemes,
    text,
    title,
)

# The source includes each of these as "generated/NAME".
GENERATED: dict[str, Callable[[], str | bytes]] = {
    "characters.bin": characters.shapes,
    "character_names.inc": characters.constants,
    "label_shapes.inc": labels.source,
    "layers.inc": layers.source,
    "schemes.inc": schemes.source,
    "scheme_names.bin": schemes.names,
    "sprites.bin": glyphs.sprites,
    "glyph_names.inc": glyphs.constants,
    "title_bitmap.bin": title.bitmap,
    "title_colours.bin": title.colours,
    "pages.inc": pages.source,
    "pairs.inc": text.pair_tables,
    "course.inc": course.source,
    "problems.inc": problems.source,
    **coach.INCLUDES,
    "route.inc": route.source,
    **constants.INCLUDES,
    **rule_sets.INCLUDES,
    **text.includes(),
    **engine.INCLUDES,
    **rank.INCLUDES,
}

# Files that the program loads with data_load. A file NAME gets the constant FILE_NAME; they are numbered in order.
DATA_FILES: list[Callable[[], dict[str, bytes]]] = [
    course.data_files,
    problems.data_files,
]

# What only one edition includes, in the same way. It takes the place of a file of the same name in GENERATED.
GENERATED_FOR: dict[str, dict[str, Callable[[], str | bytes]]] = {
    "disk": {**rank.anchors("disk"), **move_times.includes("disk")},
    "easyflash": {
        **experts.INCLUDES,
        **rank.anchors("easyflash"),
        **move_times.includes("easyflash"),
        "glyphs.bin": glyphs.shapes,
        "glyph_tables.inc": glyphs.tables,
    },
}
