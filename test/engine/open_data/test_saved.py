"""Going back to what was fetched."""

import pytest

from hearth.plugin.engine.open_data import catalogue
from hearth.plugin.engine.open_data.offers import Dataset, Fetched
from hearth.plugin.engine.open_data.saved import INDEX, Saved
from hearth.test.open_data.asking import fetch, search_of


def test_a_file_answers_only_for_its_own_area_though_its_name_is_used_again(services, tmp_path):
    def saved(place):
        return list(catalogue.saved_offers(search_of(place).area, tmp_path))

    (path,) = fetch("Kambui", Dataset.PLACES, tmp_path).files
    assert (saved("Kambui"), saved("Sowa")) == ([Dataset.PLACES], [])
    path.unlink()
    assert saved("Kambui") == []
    assert fetch("Sowa", Dataset.PLACES, tmp_path).files == [path]
    assert (saved("Kambui"), saved("Sowa")) == ([], [Dataset.PLACES])


@pytest.mark.parametrize("text", ["", "[1]", '{"key": 3}', '{"key": {"files": ["../a"], "notes": []}}'])
def test_a_damaged_index_holds_nothing_and_is_mended(tmp_path, text):
    folder = tmp_path / "data"
    folder.mkdir()
    for path in (tmp_path / "a", folder / "b", folder / INDEX):
        path.write_text(text)
    assert Saved(folder).fetched("key") is None
    Saved(folder).keep("key", Fetched([folder / "b"]))
    assert Saved(folder).fetched("key").files == [folder / "b"]
