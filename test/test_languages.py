import ast
import re
import string
import subprocess
import sys

import pytest

from hearth.plugin.engine.runtime.language import read_catalogue
from hearth.scripts.translations import messages
from hearth.test.builders import ROOT

SHOWN_BY = re.compile(
    r"\w*Error|Summary|Q(Label|PushButton|CheckBox)|.*\.(set(Text|Html|ToolTip|Format)|add(Row|Tab)?|tell|announce)"
)


def parts(text):
    fields = sorted(field[1:] for field in string.Formatter().parse(text) if field[1])
    return fields, re.findall(r"</?\w+>|\(\*\..*\)|%p%", text), text.startswith(" "), text.endswith(" ")


@pytest.mark.parametrize("language", ["fr", "es"])
def test_every_message_is_translated_with_its_fields(language):
    catalogue = read_catalogue(language)
    assert [text for text in messages() if not catalogue.get(text)] == [], (
        "run hearth.scripts.translations, and fill in"
    )
    assert [text for text in messages() if parts(text) != parts(catalogue[text])] == []
    assert set(catalogue) == set(messages())


def test_no_words_reach_users_past_the_catalogue():
    bare = []
    for file in (ROOT / "plugin").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and SHOWN_BY.fullmatch(ast.unparse(call.func)):
                texts = [part for given in call.args for part in getattr(given, "values", [given])]
                words = [str(text.value) for text in texts if isinstance(text, ast.Constant)]
                bare += [text for text in words if re.search(r"[A-Za-z]{2} [a-z]|^[A-Z][a-z]+$", text)]
    assert bare == []


def test_the_engine_speaks_french_with_french_numbers(tmp_path, sample):
    code = (
        "import sys; from hearth.plugin.engine.runtime.language import set_language; set_language('fr_CA');"
        "from hearth.plugin.cli import main; main(sys.argv[1:])"
    )
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-c",
        code,
        sample.image,
        "--zones",
        sample.wards,
        "--out",
        tmp_path,
        "--field",
    ]
    done, refused = (
        subprocess.run([*command, field], capture_output=True, encoding="utf-8") for field in ("population", "x")
    )
    assert re.search(r"\d\u202f\d{3} personnes", done.stdout), done.stderr
    assert "n’a pas de colonne « x »" in refused.stderr
    assert "<th>Personnes</th>" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (tmp_path / "zones.csv").read_text(encoding="utf-8-sig").startswith("Zone,People,")
