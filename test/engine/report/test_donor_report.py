"""The verdict, the method and the districts' reports, on four zones of 2, 2, 4 and 2 houses."""

import datetime
import re
from html import unescape

import numpy as np
import pytest

from hearth.plugin.engine import HearthError, Request, Settings, estimate_population
from hearth.plugin.engine.census.growth import Dates
from hearth.plugin.engine.credits import Credit, Role
from hearth.plugin.engine.report.buildings_text import how_found
from hearth.plugin.engine.report.districts import district_reports
from hearth.plugin.engine.report.map_marks import scale_bar
from hearth.plugin.engine.runtime.language import date_of
from hearth.test.builders import CELLS, WGS84, box, columns, write_grid, write_raster, write_zones


def text_of(path):
    page = path.read_text(encoding="utf-8")
    return " ".join(unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL)).split())


@pytest.fixture
def run(tmp_path):
    def run(counts, seen=1, **request):
        grid = write_grid(tmp_path / "grid.tif", [100, 100, 200, 100], seen=seen)
        fields = {"name": list("ABCD"), "district": ["<b>Nord</b>", "<b>Nord</b>", "../Sud", "../Sud"], "n": counts}
        zones = write_zones(tmp_path / "wards.geojson", columns(4), **fields)
        field = "n" if any(counts) else ""
        return estimate_population(
            Request(buildings=grid, zones=zones, population_field=field, **request), tmp_path / "out"
        )

    return run


def test_with_no_counts_the_first_words_say_that_the_total_is_assumed(run, tmp_path):
    lines = run([None] * 4, settings=Settings(people_per_dwelling=6.5)).summary.lines()
    assert lines[0].startswith("An assumption, not a count: 65 people")
    assert [line.partition("?")[0] for line in lines[1:5]] == ["How many", "How sure", "Why", "What would improve it"]
    assert "6.5 people per dwelling" in lines[1] and "itself assumed" in lines[2] and "known total" in lines[4]
    report = text_of(tmp_path / "out/report.html")
    assert "For zones with no count, Hearth assumes 6.5 people per dwelling" in report
    assert "kept it" not in report


def test_counted_and_estimated_people_are_told_apart(run, tmp_path):
    lines = run([10, 10, 20, None]).summary.lines()
    assert lines[0].startswith("50 people (90% interval")
    assert "40 people were counted, in 3 of 4 zones. The other 10 are estimated" in lines[1]
    assert "little to judge by" in lines[2] and "D ≈ 10" in text_of(tmp_path / "out/report.html")
    assert "3 are usable now" in lines[4]


def test_land_that_the_total_leaves_out_is_in_the_verdict(run):
    how_many = run([10, 10, 20, None], seen=[1, 1, 1, 0]).summary.lines()[1]
    assert "3 of 4 zones. The others add nobody. It leaves out 25% of the land" in how_many


def test_a_map_that_placed_hardly_anybody_says_so_first(run):
    summary = run([100, 100, 200, 100], seen=[0.2, 0, 0, 0], settings=Settings(people_per_dwelling=5)).summary
    assert summary.headline == "This map shows little of where they live: 500 people"
    assert summary.verdict[2][1].startswith("No home was found for 98% of the people")
    assert [label for label, _ in summary.tables["In all"]] == ["People", "Area, km²"]


def test_the_method_gives_the_area_that_stood_for_a_dwelling(tmp_path):
    settled = write_raster(tmp_path / "settled.tif", np.uint8([[[1, 0, 1, 1]]]), CELLS, WGS84)
    result = estimate_population(Request(building_data=settled, settings=Settings(m2_per_dwelling=250)), tmp_path / "o")
    assert "Each 250 m² that is built was taken for a dwelling." in result.summary.article.method
    assert result.summary.article.title == "Population of settled"
    report = text_of(tmp_path / "o/report.html")
    assert "Units" in report and not re.search("Quality|Cascade|Device|Learned occupancy", report)


def test_the_report_has_all_that_a_donor_asks_for(run, tmp_path):
    census = Credit("Census <2015>", "Stats & Co", "CC BY-IGO", "2015-12-04", "https://example.org", Role.BOUNDARIES)
    dates = Dates(census_year=2015, target_year=2025, growth_percent=0)
    run([10, 10, 20, 10], place="Bo", credits=[census], dates=dates, settings=Settings(buffer_m=40))
    report = text_of(tmp_path / "out/report.html")
    today = date_of(datetime.date.today())
    for expected in (
        f"Population of Bo, 2025 Near 0.000°S 30.001°E · {today} 50 people in 2025 How many?",
        "The counts are of 2015, projected to 2025.",
        "Buildings up to 40 m outside the zones",
        "in proportion to their built area",  # as three counts are too few for the learning that was asked for
        "Boundaries and counts Census <2015>, 4 December 2015 Stats & Co, https://example.org CC BY-IGO",
        f"Population of Bo, 2025. Made on {today} with Hearth",
        "Data: Stats & Co.",
        "C 20",  # a label on the map
    ):
        assert expected in report


def test_old_counts_are_not_passed_off_as_todays(run):
    lines = run([10, 10, 20, 10], credits=[Credit("Census", date="2021", role=Role.BOUNDARIES)]).summary.lines()
    assert lines[0] == "50 people, from data of 2021" and "These are the people of 2021" in lines[4]


def test_hdx_codes_are_put_in_words_and_kept_in_the_csv(tmp_path):
    groups = {"F_TL": [6], "M_TL": [4], "T_00_04": [2], "F_80Plus": [1]}
    zones = write_zones(tmp_path / "z.geojson", columns(1), name=["M_10_12"], T_TL=[10], **groups)
    grid = write_grid(tmp_path / "g.tif", [100])
    estimate_population(Request(buildings=grid, zones=zones, population_field="T_TL"), tmp_path / "out")
    report = text_of(tmp_path / "out/report.html")
    assert "Children under five 2 Women and girls 6 Men and boys 4 Area" in report
    assert "Aged 0 to 4 2 Female, aged 80 and over 1" in report and "F_TL" not in report
    assert "aged 10 to 12" not in report and "est_F_80Plus" in (tmp_path / "out/zones.csv").read_text()


def test_the_method_knows_the_shipped_detector_by_its_record(pixels, tmp_path):
    image = write_raster(tmp_path / "photo.tif", pixels[:, :128, :128])
    method = estimate_population(Request(imagery=image), tmp_path / "out").summary.article.method
    assert method.startswith("Roofs were found in the imagery 'photo.tif' (pixels of 0.5 m) by a neural network.")


def test_the_method_says_what_each_of_two_sources_added():
    together = {"layer": "open", "both": 1200, "imagery_only": 300, "footprints_only": 40, "beyond_imagery": 0}
    together.update(shifts=[{"east_m": 3, "north_m": -4}], taught=False)
    record = {"model": "roofs", "imagery": ["drone"], "pixel_m": [0.3, 0.3], "settings": {"gates": []}}
    said = " ".join(how_found({**record, "together": together}))
    assert "'drone' (pixels of 0.3 m)" in said and "up to 5.0 m" in said
    assert "Of 1,540 buildings, 1,200 were in both, 300 only in the imagery, and 40 only in the footprints" in said
    assert "taught" not in said and "looked again" not in said and "line up" not in said
    assert "nothing shows that they line up" in " ".join(how_found({**record, "together": {**together, "both": 0}}))


@pytest.mark.parametrize(("pixel_m", "label", "length_px"), [(0.1, "20 m", 200), (40, "10 km", 250)])
def test_the_scale_bar_is_as_long_as_it_says(pixel_m, label, length_px):
    start, end, words = re.search(r'd="M(\d+) 16v8H([\d.]+).*>(.+?)</text>', scale_bar(900, pixel_m)).groups()
    assert (words, float(end) - float(start)) == (label, length_px)


def test_each_district_gets_its_own_people_and_errors_from_one_fit(run, tmp_path):
    run([10, 14, 20, 90], target_groups="infants: 25%")
    out, folder = tmp_path / "out", tmp_path / "districts"
    arguments = (out / "population.tif", out / "estimates.gpkg", folder)
    summary = district_reports(*arguments, name_field="district", errors=out / "errors.gpkg")
    assert summary.sheets["Districts"]["People"] == pytest.approx([110, 24])
    south, north = sorted(folder.iterdir())
    assert (south.name, north.name) == ("1_Sud.html", "2_b_Nord_b.html")
    report = text_of(north)
    assert "Population of <b>Nord</b>" in report and "24 people How many? It is the sum of the counts" in report
    assert "infants 6" in report and "assumed to be the same share" in report
    assert re.search(r"B 14 14 14 .*counted", report)
    assert "(2 zones)" in report and re.search(r"A \d+ too many", report) and " D " not in report

    north.write_text("edited")
    district_reports(*arguments, name_field="district")
    assert north.read_text() == "edited" and len(list(folder.iterdir())) == 4


def test_a_district_that_cuts_a_zone_has_an_interval_and_one_elsewhere_has_no_report(run, tmp_path):
    run([10, 14, 20, 90])
    population = tmp_path / "out/population.tif"
    areas = write_zones(tmp_path / "d.geojson", [box(0, 0, 1.5, 1), box(50, 0, 51, 1)], name=["West", "Far"])
    summary = district_reports(population, areas, tmp_path / "districts")
    assert summary.sheets["Districts"]["People"] == pytest.approx([17]) and "'Far'" in summary.notes[0]
    assert "17 people (90% interval" in text_of(tmp_path / "districts/1_West.html")
    with pytest.raises(HearthError, match="has no estimate in"):
        district_reports(population, write_zones(tmp_path / "e.geojson", [box(50, 0, 51, 1)], name=["x"]), tmp_path)


def test_too_many_districts_are_refused_before_any_is_written(run, tmp_path):
    run([10, 14, 20, 90])
    areas = write_zones(tmp_path / "d.geojson", columns(1001, 0.001), n=np.arange(1001).tolist())
    with pytest.raises(HearthError, match="1,001 reports"):
        district_reports(tmp_path / "out/population.tif", areas, tmp_path / "districts")
    assert not (tmp_path / "districts").exists()
