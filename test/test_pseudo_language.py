"""Nothing that a user reads is left in English, be it a word, a number or a date."""

import json
import re
import subprocess
import sys

# What no language changes: names, a version, codes, file types, plus codes, and what the user typed.
NAMES = (
    r"Hearth|Sentinel|Tiecke et al\.|arXiv:[\d.]+|\d+\.\d+\.\d+|EPSG|OGC|CRS84|km|\.(tif|gpkg|geojson|html|csv)"
    r"|\w+\+\w+|T_00_04|παιδιά: 17%"
)
# A Latin word, a point in a number, commas between thousands, or a percent sign with no space before it.
ENGLISH = re.compile(r"[A-Za-z]{2,}|\d\.\d|\b[1-9]\d{0,2},\d{3}(?![\d°])|\d%")


def test_no_english_is_left_in_reports_or_the_dock(tmp_path):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "hearth.test.pseudo_language", tmp_path], capture_output=True, text=True
    )
    assert (tmp_path / "read.json").exists(), done.stderr
    read = json.loads((tmp_path / "read.json").read_text(encoding="utf-8"))
    assert len(read) > 30 and all(re.search("[\u0430-\u044f]{5}", text) for text in read.values())
    left = {name: sorted(set(ENGLISH.findall(re.sub(NAMES, "", text)))) for name, text in read.items()}
    assert {name: words for name, words in left.items() if words} == {}
