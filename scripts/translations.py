"""Bring the catalogues in i18n/ into line with the source. New messages are left unfinished, and old ones dropped."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from xml.etree import ElementTree

from ..plugin.engine.runtime.language import CATALOGUES, read_catalogue
from ..plugin.engine.runtime.version import ROOT

NOTICE = " Machine-translated, and not yet checked by a native speaker. "


def messages() -> list[str]:
    """Every literal that is given to `tr` or `stored`."""
    found = []
    for file in sorted((ROOT / "plugin").rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if ast.unparse(call.func) in ("tr", "stored") and isinstance(call.args[0], ast.Constant):
                found.append(str(call.args[0].value))
    return list(dict.fromkeys(found))


def write_catalogue(language: str, known: Mapping[str, str]) -> None:
    """Write a language's catalogue, with the translations that are `known`."""
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    root.append(ElementTree.Comment(NOTICE))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Hearth"
    for source in messages():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if known.get(source) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(source)
        message.tail = "\n"
    text = ElementTree.tostring(root, "unicode")
    (CATALOGUES / f"hearth_{language}.ts").write_text(f"<!DOCTYPE TS>\n{text}\n", encoding="utf-8")


if __name__ == "__main__":
    for catalogue in CATALOGUES.glob("hearth_*.ts"):
        code = catalogue.stem.partition("_")[2]
        write_catalogue(code, read_catalogue(code))
