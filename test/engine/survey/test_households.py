"""Exports of households as KoBo and ODK deliver them, on three plots in a row whose counts can be added up by hand."""

import re
import zipfile

import numpy as np
import pytest

from hearth.plugin import cli
from hearth.plugin.engine import HearthError, Request, estimate_population
from hearth.plugin.engine.layers import open_layer
from hearth.plugin.engine.report.spreadsheet import write_xlsx
from hearth.plugin.engine.survey import export_words
from hearth.plugin.engine.survey.reading import read_survey
from hearth.test.builders import box, columns, write_grid, write_zones
from hearth.test.surveys import home, kobo_rows, odk_rows, write_rows

NAN = float("nan")
HOMES = [
    home("P01", 1, 1, 4),
    home("P01", 2, 1, 6),
    home("P01", 2, 2, status="empty"),
    home("P01", 3, 2, status="not_a_dwelling"),
    home("P02", 5, 1, 5),
    home("P02", 6, 1, status="refused"),
    home("P02", 6, 2, 2, status="absent"),
]
# The refusal is taken for the plot's two households and three of the survey's mean size: (7 + 3 * 17 / 4) / 5.
COUNTS = [10, 7 + 3.95, NAN]


@pytest.fixture
def plots(tmp_path):
    return write_zones(tmp_path / "plots.geojson", columns(3, 4, 4), plot=["P01", "P02", "P03"], draw=["D1"] * 3)


@pytest.fixture
def read(tmp_path, plots):
    def read(homes, **options):
        path = write_rows(tmp_path / f"export{len(list(tmp_path.iterdir()))}.csv", homes)
        return read_survey(open_layer(plots), households=path, **options)

    return read


def counts_of(survey):
    return pytest.approx(survey.counts.tolist(), nan_ok=True)


def as_workbook(path, rows):
    sheets = {"members": {"age": [3], "_parent_index": [1]}, "form": dict(zip(rows[0], zip(*rows[1:])))}
    write_xlsx(
        path / "kobo.xlsx",
        {
            name: {k: ["" if cell is None else cell for cell in v] for k, v in sheet.items()}
            for name, sheet in sheets.items()
        },
    )
    return path / "kobo.xlsx"


def as_zip(path, rows):
    with zipfile.ZipFile(path / "form.zip", "w") as archive:
        archive.writestr("form - audit.csv", "instance ID,event\nuuid:1,form start\n")
        archive.write(write_rows(path / "form.csv", rows), "form.csv")
    return path / "form.zip"


def with_decimal_commas(rows):
    return [[re.sub(r"^(-?\d+)\.(\d+)$", r"\1,\2", str(cell or "")) for cell in row] for row in rows]


def as_edited(rows):
    """With a title, headers in words, and a row of sums."""
    headers = [re.sub(r"[/_]", " ", header).title() for header in rows[0]]
    return [["Camp survey"], [], headers, *rows[1:], ["Total", *[""] * 8, 33]]


EXPORTS = {
    "KoBo labels": lambda path, homes: write_rows(path / "a.csv", kobo_rows(homes), ";"),
    "KoBo names": lambda path, homes: write_rows(path / "a.csv", kobo_rows(homes, labels=False)),
    "KoBo workbook": lambda path, homes: as_workbook(path, kobo_rows(homes)),
    "ODK": lambda path, homes: write_rows(path / "a.csv", odk_rows(homes)),
    "ODK zip": lambda path, homes: as_zip(path, odk_rows(homes)),
    "KoBo, edited": lambda path, homes: write_rows(path / "a.csv", as_edited(kobo_rows(homes, labels=False))),
    "ODK, saved in French": lambda path, homes: write_rows(path / "a.csv", with_decimal_commas(odk_rows(homes)), ";"),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_every_kind_of_export_gives_the_same_counts(tmp_path, plots, export):
    extras = [home("P01", 1, 1, 4, id="a-0"), home("P02", 7, 3, 9, rejected=True), home("P01", 7, 2, 3)]
    survey = read_survey(open_layer(plots), households=EXPORTS[export](tmp_path, HOMES + extras))
    assert counts_of(survey) == [10, 10 + (10 + 3 * 4) / 6, NAN]
    assert survey.groups["under_5"][:2] == pytest.approx([2, survey.counts[1] * 2 / 8])
    assert survey.groups["M_TL"][0] == 0
    assert survey.submissions == {
        "Households with a size": 5,
        "Households with no size, taken to be like their neighbours": 1,
        "Empty dwellings and other buildings": 2,
        "Sent twice, and left out": 1,
        "Rejected in review, and left out": 1,
    }


def test_a_form_in_another_language_is_read(read, monkeypatch):
    class Backwards(dict):
        def get(self, text, _):
            return text[::-1]

    monkeypatch.setattr(export_words, "_catalogues", lambda: [Backwards()])
    assert counts_of(read(kobo_rows(HOMES, words=lambda text: text[::-1]))) == COUNTS


def test_the_teams_answer_stands_within_the_error_of_its_gps(read):
    homes = [*HOMES, home("P01", 4.4, 1, 3), home("P01", 5.5, 1, 1, accuracy="30"), home("P02", 8.3, 1, 0, "empty")]
    assert read(odk_rows(homes)).counts[0] == 14
    assert np.isnan(read(odk_rows(homes)).counts[2])


def test_a_home_outside_the_plots_is_left_out_and_a_form_filled_in_elsewhere_is_not(read):
    survey = read(odk_rows([*HOMES, home("P01", 1, 7, 3), home("P01", 1, 500, 2)]))
    assert survey.counts[0] == 12
    assert "outside the plots: row 9 " in survey.notes[0]
    assert "far from it: row 10 " in survey.notes[1]


def test_a_whole_plot_under_the_wrong_name_goes_by_its_positions(read):
    survey = read(odk_rows([*HOMES, *(home("P01", 10, y, 2) for y in (1, 2, 3))]))
    assert survey.counts[[0, 2]] == pytest.approx([10, 6])


def test_an_empty_plot_is_zero_and_one_that_was_given_up_is_not_counted(read):
    homes = [*HOMES, home("P03", None, None, status="plot_empty"), home("P02", None, None, status="plot_unreachable")]
    assert counts_of(read(kobo_rows(homes))) == [10, NAN, 0]


def test_a_plot_that_was_reached_on_a_later_day_is_counted(read):
    homes = [*HOMES, home("P01", None, None, status="plot_unreachable", start="2026-05-22T09:00:00")]
    assert counts_of(read(kobo_rows(homes))) == COUNTS


def test_a_second_visit_replaces_the_first_but_next_door_does_not(read):
    next_day = home("P02", 6.05, 1, 8, start="2026-05-24T09:00:00")
    assert read(odk_rows([*HOMES, next_day])).counts[1] == 15
    assert read(odk_rows([*HOMES, home("P02", 6.05, 1, 8)])).counts[1] > 19


def test_a_form_sent_twice_under_two_identifiers_counts_once_and_flats_count_each(read):
    twice = home("P01", 3, 3, 5, start="2026-05-23T11:00:01")
    flat = home("P01", 3, 3, 5, start="2026-05-23T11:09:30")
    assert read(odk_rows([*HOMES, twice, twice, flat])).counts[0] == 20


def test_a_large_household_stands_if_its_ages_bear_it_out_and_a_small_mismatch_is_named(read):
    survey = read(odk_rows([*HOMES, home("P01", 3, 3, 99), {**home("P01", 1, 3, 2), "people": 12}]))
    assert survey.counts[0] == 121
    assert "do not add up to: row 10 " in survey.notes[0]


@pytest.mark.parametrize("other", [{"start": "2026-05-24T09:00:00"}, {"team": "B"}])
def test_a_plot_that_was_counted_twice_stops_the_run_but_one_that_was_shared_does_not(read, other):
    def rows(homes):
        return [[*row, team] for row, team in zip(odk_rows(homes), ["team", *(row.get("team", "A") for row in homes)])]

    first = [home("P01", 0.5 + door / 2, 1, 2 + door) for door in range(6)]
    again, rest = ([home("P01", 0.6 + door / 2, y, 2 + door, **other) for door in range(6)] for y in (1.1, 3))
    with pytest.raises(HearthError, match=r"count 'P01' twice.*rows 8, 9"):
        read(rows(first + again))
    assert read(rows(first + again), confirm_counts=True).counts[0] == 54
    assert read(rows(first + rest)).counts[0] == 54


def test_another_form_needs_only_positions_and_sizes(read):
    homes = [home("", 1, 1, 4), home("", 2, 1, 6), home("", 3, 3, 0), home("", 4.2, 1, 3), home("", 10, 2, 7)]
    rows = [["intro/gps", "hh/Combien?"], *([" ".join(row["position"]), row["people"]] for row in homes)]
    assert counts_of(read(rows, size_column="Combien?")) == [13, NAN, 7]
    with pytest.raises(HearthError, match="no column 'people' of household sizes"):
        read(rows)


def test_a_list_needs_no_positions(read):
    rows = [
        ["Plot", "HH size", "Visit"],
        ["p1", 3, "Occupied"],
        ["p1", 5, "Head seen"],
        ["P 02", "", "Vacant"],
        ["P01", "", "Refusal"],
    ]
    assert counts_of(read(rows)) == [12, 0, NAN]


def test_typed_counts_fill_the_plots_that_the_export_lacks(tmp_path):
    plots = write_zones(tmp_path / "p.geojson", columns(3, 4, 4), plot=["P01", "P02", "P03"], people=[50, None, 31])
    export = write_rows(tmp_path / "a.csv", odk_rows(HOMES))
    survey = read_survey(open_layer(plots), count_field="people", households=export)
    assert counts_of(survey) == [*COUNTS[:2], 31]
    assert survey.notes == ("The counts typed on 'P01' differ from the export, which was used.",)


FAULTS = {
    "another draw": kobo_rows([home("P01", 1, 1, 4, draw="D2")]),
    "lie outside their plots": odk_rows([home("P01", 900 + x, 900, 4) for x in range(5)]),
    "names a plot that is not in": odk_rows([*HOMES, home("P09", None, None, 4)]),
    "neither a plot nor a position": odk_rows([*HOMES, home("", None, None, 4)]),
    "code for 'unknown'": odk_rows([*HOMES, home("P01", 1, 3, "99")]),
    "look like a slip": odk_rows([*HOMES, {**home("P01", 1, 3, 4), "people": 444}]),
    "holds '-1'": odk_rows([*HOMES, home("P01", 1, 3, "-1")]),
    "holds '…'": odk_rows([*HOMES, home("P01", 1, 3, "30.0002778")]),
    "status 'maybe' is not known": odk_rows([*HOMES, home("P01", 1, 3, None, "maybe")]),
    "status '…' is not known": odk_rows([*HOMES, home("P01", 1, 3, None, "30.0002778")]),
    "says nobody lives there": odk_rows([*HOMES, home("P01", 1, 3, 4, "empty")]),
    "no size and no status": [["plot", "people"], ["P01", 3], *[["P01", ""]] * 3],
    "no submission that is filled in": odk_rows([home("P01", 1, 1, 4, rejected=True)]),
    "no column 'people'": [["-0.0002778 30.0002778", "P01"], ["-0.0005556 30.0002778", "P01"]],
    "row of column names": odk_rows([]),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_without_any_position(read, message):
    with pytest.raises(HearthError, match=re.escape(message)) as fault:
        read(FAULTS[message])
    assert not re.search(r"\d[.,]\d{3}", str(fault.value))


def test_the_command_takes_an_export_and_passes_on_no_position(tmp_path, plots, capsys):
    grid = write_grid(tmp_path / "grid.tif", np.full((4, 12), 10))
    zones = write_zones(tmp_path / "zones.geojson", [box(0, 0, 12, 4)], name=["Camp"])
    homes = [*HOMES, home("P03", 9.123, 1.234, 8), home("P01", 1.357, 7.531, 3)]
    export = write_rows(tmp_path / "kobo.csv", kobo_rows(homes), ";")
    given = ["--buildings", grid, "--zones", zones, "--survey", plots, "--households", export, "--out", tmp_path / "o"]
    cli.main(list(map(str, given)))
    log = capsys.readouterr().out
    assert log.startswith("29 people (90% interval 25 to 34)")  # for the household that refused
    assert "25 people were counted, in 3 surveyed areas. Another 4 are supposed" in log
    assert "Children under five: 5" in log
    written = log.encode() + b"".join(path.read_bytes() for path in (tmp_path / "o").iterdir())
    assert not [part for row in homes[-2:] for part in row["position"] if part.encode() in written]


def test_an_export_needs_its_plots(tmp_path):
    with pytest.raises(HearthError, match="Choose the plots"):
        estimate_population(Request(buildings="grid.tif", households="kobo.csv"), tmp_path)
