"""The manual inside the dock."""

import re
import zipfile

from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QTextDocument

from hearth.plugin.gui.help import GUIDE, anchor_of
from hearth.scripts.package import build
from hearth.test.gui.clicks import click, wait_until

LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")


def heading_at_top(page):
    return page.cursorForPosition(page.viewport().rect().topLeft()).block().text()


def test_help_opens_the_guide_with_its_pictures_and_follows_its_links(plugin):
    click(plugin.dock.tabs.help_button)
    window = plugin.dock.tabs.help
    page = window.page
    assert window.isVisible() and "The three questions" in page.toPlainText()
    picture = page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("dock.jpg"))
    assert 0 < picture.width() < page.viewport().width()
    page.anchorClicked.emit(QUrl("tables.md#sexes-and-ages"))
    wait_until(lambda: heading_at_top(page) == "Sexes and ages")
    click(window.back_button)
    assert (page.path, page.verticalScrollBar().value()) == (GUIDE, 0)


def test_each_tab_has_its_section(plugin):
    for index in range(plugin.dock.tabs.count()):
        plugin.dock.tabs.setCurrentIndex(index)
        file, _, anchor = plugin.dock.tabs.help_links[index].partition("#")
        assert GUIDE.with_name(file).is_file()
        click(plugin.dock.tabs.help_button)
        assert plugin.dock.tabs.help.page.path.name == file
        assert not anchor or anchor in map(anchor_of, plugin.dock.tabs.help.page.toPlainText().splitlines())


def test_all_that_the_guide_links_to_is_in_the_zip(tmp_path):
    with zipfile.ZipFile(build(tmp_path)) as archive:
        archive.extractall(tmp_path, [name for name in archive.namelist() if name.endswith((".md", ".jpg"))])
    guide = tmp_path / "hearth/docs" / GUIDE.name
    for file, anchor in LINK.findall(guide.read_text(encoding="utf-8")):
        target = guide.parent / (file or guide.name)
        assert target.is_file(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in map(anchor_of, headings), (file, anchor)
