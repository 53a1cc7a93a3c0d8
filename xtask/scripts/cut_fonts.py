"""Cuts the fonts in crates/shell/fonts down to the characters in use.

Run by `cargo xtask fonts`, which fetches the originals and passes their folders.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "crates/shell/fonts"

# Whole alphabets, so that names in edited content can be drawn too.
LATIN_AND_CYRILLIC = "20-7E,A0-17F,218-21B,400-45F,490-491,2013-2014,2018-201E,2026,202F,20AC,2212"
# Arrows for key names, and the names in the language picker.
EXTRAS = "←↑→↓日本語中文한국어"
CJK_FACES = {"ja": "JP", "zh": "SC", "ko": "KR"}


def cut(font: TTFont, characters: set[int], name: str) -> None:
    options = subset.Options(hinting=False, desubroutinize=True, layout_features=["kern"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.recalcTimestamp = False
    font.save(OUT / name)


def noto(collection: Path, region: str) -> TTFont:
    faces = TTCollection(collection).fonts
    return next(face for face in faces if face["name"].getDebugName(1) == f"Noto Sans CJK {region}")


def used_in(language: str) -> set[int]:
    files = [*ROOT.glob(f"crates/*/locales/{language}/*.ftl"), *ROOT.glob(f"games/*/view/locales/{language}/*.ftl")]
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return {ord(letter) for line in lines if not line.startswith("#") for letter in line}


def main(nunito: Path, noto_bold: Path) -> None:
    alphabets = set(subset.parse_unicodes(LATIN_AND_CYRILLIC))
    cut(TTFont(nunito / "700Bold/Nunito_700Bold.ttf"), alphabets, "nunito-bold.ttf")
    cut(TTFont(nunito / "900Black/Nunito_900Black.ttf"), alphabets, "nunito-black.ttf")
    extras = set(map(ord, EXTRAS))
    cut(noto(noto_bold, "JP"), extras, "extras.otf")
    for language, region in CJK_FACES.items():
        cut(noto(noto_bold, region), (used_in(language) - alphabets) | extras, f"{language}.otf")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
