"""Cuts the shell's fonts and Last Bastion's down to the characters in use.

Run by `cargo xtask fonts`, which fetches the originals and passes their places.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

import pixel_fonts

ROOT = Path(__file__).resolve().parents[2]

# Whole alphabets, so that names in edited content can be drawn too.
LATIN_AND_CYRILLIC = "20-7E,A0-17F,218-21B,400-45F,490-491,2013-2014,2018-201E,2026,202F,20AC,2212"
ALPHABETS = set(subset.parse_unicodes(LATIN_AND_CYRILLIC))
CODE = "20-7E,A0-FF,152-153,2026"
# For key names.
ARROWS = set(map(ord, "←↑→↓"))
LANGUAGE_NAMES = set(map(ord, "日本語中文한국어"))
PIXEL_SIGNS = set(map(ord, "×★…‹›"))
CJK_FACES = {"ja": "JP", "zh": "SC", "ko": "KR"}


def cut(font: TTFont, characters: set[int]) -> TTFont:
    options = subset.Options(hinting=False, desubroutinize=True, layout_features=["kern"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.recalcTimestamp = False
    return font


def noto(collection: Path, region: str) -> TTFont:
    faces = TTCollection(collection).fonts
    return next(face for face in faces if face["name"].getDebugName(1) == f"Noto Sans CJK {region}")


def used_in(language: str, owners: list[str]) -> set[int]:
    files = (file for owner in owners for file in ROOT.glob(f"{owner}/locales/{language}/*.ftl"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return {ord(letter) for line in lines if not line.startswith("#") for letter in line}


def cut_shell(packages: Path, noto_bold: Path) -> None:
    out, nunito = ROOT / "crates/shell/fonts", packages / "@expo-google-fonts/nunito"
    cut(TTFont(nunito / "700Bold/Nunito_700Bold.ttf"), ALPHABETS).save(out / "nunito-bold.ttf")
    cut(TTFont(nunito / "900Black/Nunito_900Black.ttf"), ALPHABETS).save(out / "nunito-black.ttf")
    mono = packages / "@expo-google-fonts/jetbrains-mono/600SemiBold/JetBrainsMono_600SemiBold.ttf"
    cut(TTFont(mono), set(subset.parse_unicodes(CODE))).save(out / "code.ttf")
    extras = ARROWS | LANGUAGE_NAMES
    cut(noto(noto_bold, "JP"), extras).save(out / "extras.otf")
    for language, region in CJK_FACES.items():
        used = used_in(language, ["crates/*", "games/*/view"])
        cut(noto(noto_bold, region), (used - ALPHABETS) | extras).save(out / f"{language}.otf")


def cut_bastion(packages: Path) -> None:
    view = "games/bastion/view"
    latin = ALPHABETS | ARROWS | PIXEL_SIGNS

    def save(font: TTFont, name: str) -> None:
        pixel_fonts.finish(font, f"Bastion Text {name.title()}")
        (ROOT / view / "fonts").mkdir(exist_ok=True)
        font.save(ROOT / view / f"fonts/{name}.ttf")

    def fusion(region: str, characters: set[int]) -> TTFont:
        name = f"fusion-pixel-12px-proportional-{region.lower()}"
        # Despite its name, this file holds the whole font.
        font = TTFont(packages / f"@fontsource/{name}/files/{name}-latin-400-normal.woff")
        if missing := characters - font.getBestCmap().keys():
            sys.exit(f"{name} lacks {''.join(map(chr, sorted(missing)))}; reword those messages")
        # It sits one pixel lower than the Latin capitals.
        return pixel_fonts.redraw(cut(font, characters), pixel_fonts.lifted)

    def galmuri() -> TTFont:
        font = cut(TTFont(packages / "galmuri/dist/Galmuri11.ttf"), latin)
        pixel_fonts.add_space(font, 0x202F, width=3)
        return font

    save(galmuri(), "regular")
    # Galmuri's own bold has no Cyrillic.
    save(pixel_fonts.redraw(galmuri(), pixel_fonts.thickened, widen=1), "heavy")
    save(fusion("JP", LANGUAGE_NAMES), "extras")
    for language, region in CJK_FACES.items():
        used = used_in(language, ["crates/shell", view])
        save(fusion(region, (used - latin) | LANGUAGE_NAMES), language)


if __name__ == "__main__":
    cut_shell(Path(sys.argv[1]), Path(sys.argv[2]))
    cut_bastion(Path(sys.argv[1]))
