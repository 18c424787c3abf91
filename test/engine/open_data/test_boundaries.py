"""HDX and geoBoundaries."""

import io
import json
import zipfile

import pytest

from hearth.plugin.engine.credits import credit_in
from hearth.plugin.engine.open_data import catalogue, hdx
from hearth.plugin.engine.open_data.boundaries import CountryFile
from hearth.plugin.engine.open_data.countries import Country
from hearth.plugin.engine.open_data.errors import NothingThereError, ServiceError
from hearth.plugin.engine.open_data.offers import Dataset
from hearth.plugin.engine.runtime.progress import silent
from hearth.test.open_data import country, files, replies
from hearth.test.open_data.asking import client, fetch, fetch_all, files_in, rows_of, search_of
from hearth.test.systems.without_qgis import needs_qgis

SIERRA_LEONE = Country("Sierra Leone", "SLE")


def publish(services, package, resources):
    services.plan(package, always=replies.hdx_package(services.url, package, resources))
    services.files.update({f"/hdx/download/{name}": body for name, body in resources.items()})


def zipped(members):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        for name, body in members.items():
            file.writestr(name, body)
    return archive.getvalue()


def country_file(folder):
    with catalogue.unfinished(client(), folder, "country") as downloads:
        catalogue.country_offer(client(), SIERRA_LEONE).write(downloads, folder / "country.gpkg", silent)
    return CountryFile(folder / "country.gpkg")


def test_a_district_gets_its_finest_zones_with_the_newest_counts_and_both_credits(services, tmp_path):
    fetched = fetch("Térénga", Dataset.BOUNDARIES, tmp_path)
    rows = rows_of(fetched)
    zones = [zone for zone in country.levels()[3] if zone.parents[-1].name == "Térénga"]
    assert {row["name"]: row["population"] for row in rows} == {zone.name: country.people_in(zone) for zone in zones}
    assert all(row["F_TL"] + row["M_TL"] == row["population"] and row["adm2_name"] == "Térénga" for row in rows)
    credit = credit_in(fetched.files[0])
    assert ("Boundaries" in credit.title, "Population" in credit.title) == (True, True)
    assert (credit.date, credit.licence) == ("2021", replies.IGO)
    assert files_in(tmp_path) == list(fetched.files)


def test_a_counted_zone_is_never_cut_and_its_buildings_come_with_it(services, tmp_path):
    zone = country.levels()[3][7]
    west, south, _, _ = zone.bounds
    small = (west + 0.001, south + 0.001, west + 0.004, south + 0.004)
    fetched = fetch_all(small, [Dataset.GOOGLE_POINTS, Dataset.BOUNDARIES], tmp_path)
    (row,) = rows_of(fetched[Dataset.BOUNDARIES])
    assert (row["population"], row["shape"].GetArea()) == (country.people_in(zone), pytest.approx(0.02**2))
    inside = [each for each in rows_of(fetched[Dataset.GOOGLE_POINTS]) if row["shape"].Contains(each["shape"])]
    assert len(inside) == country.buildings().within(zone.bounds).sum()


def test_a_table_that_does_not_fit_gives_way_to_a_coarser_one_and_is_named(services, tmp_path):
    other_zones = b"ADM3_PCODE,T_TL\n" + b"".join(b"ZS%d,5000\n" % number for number in range(100, 130))
    publish(services, "cod-ps-sle", {"sle_adm3_2021.csv": other_zones, "sle_adm1_2019.csv": files.counts_table(1)})
    fetched = fetch("Upland", Dataset.BOUNDARIES, tmp_path)
    assert [row["population"] for row in rows_of(fetched)] == [country.people_in(country.zone_named("Upland"))]
    assert "sle_adm3_2021.csv" in fetched.notes[0] and credit_in(fetched.files[0]).date == "2019"

    whole = country_file(tmp_path)
    district = whole.write_place(next(place for place in whole.places() if place.name == "Sowa"), tmp_path / "sowa")
    assert len(rows_of(district)) == 6 and "population" not in rows_of(district)[0]
    assert "larger than Sowa" in district.notes[0]


def test_boundaries_come_without_counts_where_there_are_none(services, tmp_path):
    services.plan("cod-ps", always=replies.as_json({"success": False}, 403))
    assert "no counts" in catalogue.description(catalogue.look_up(search_of("Sowa"), Dataset.BOUNDARIES))
    fetched = fetch("Sowa", Dataset.BOUNDARIES, tmp_path)
    assert fetched.counted_land is None and "population" not in rows_of(fetched)[0]


def test_a_file_for_each_level_is_read_and_one_of_points_is_passed_over(services, tmp_path):
    levels = {level: files.collection(country.levels()[level], files.hdx_fields) for level in (2, 3)}
    resources = {f"sle_admbnda_adm{level}_2020.zip": zipped({"in/zones.json": body}) for level, body in levels.items()}
    publish(services, "cod-ab-sle", {**resources, "sle_admbndp_admALL_2020.zip": b""})
    assert [place.name for place in country_file(tmp_path).places()] == sorted(country.DISTRICTS)


def test_with_only_fine_boundaries_those_are_the_places(services, tmp_path):
    zones = files.collection(country.levels()[3], files.hdx_fields)
    publish(services, "cod-ab-sle", {"all.zip": zipped({"sle_adm3.geojson": zones})})
    places = country_file(tmp_path).places()
    assert len(places) == 24 and {place.parent for place in places} == set(country.DISTRICTS)


def test_names_in_an_archive_reach_neither_the_disk_nor_other_files(services, tmp_path):
    zones = files.collection(country.levels()[3], files.hdx_fields)
    (tmp_path / "own.geojson").write_bytes(zones)
    source = f"<SrcDataSource>{tmp_path}/own.geojson</SrcDataSource>"
    pointer = f'<OGRVRTDataSource><OGRVRTLayer name="own">{source}</OGRVRTLayer></OGRVRTDataSource>'
    publish(services, "cod-ab-sle", {"all.zip": zipped({"../../out_adm3.json": zones, "sle_adm3.shp": pointer})})
    with pytest.raises(ServiceError, match="not in the form"):
        fetch("Sowa", Dataset.BOUNDARIES, tmp_path / "a" / "b")
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["own.geojson"]


@pytest.mark.parametrize("place", ["../../up", "C:\\x", "a" * 300, "..", "دارفور"])
def test_a_places_name_makes_a_plain_file_name(tmp_path, place):
    path = catalogue.file_stem(tmp_path, place, "ROADS").with_suffix(".gpkg")
    path.touch()
    assert list(tmp_path.iterdir()) == [path] and path.name.endswith("roads.gpkg")


@pytest.mark.parametrize(
    "reply", [replies.MISSING, replies.as_json({"success": True, "result": None}), replies.as_json([])]
)
def test_a_reply_that_is_not_hdxs_is_not_taken_for_a_country_with_no_boundaries(services, reply):
    services.plan("cod-ab", reply)
    listed = catalogue.look_up(search_of("Sowa"), Dataset.BOUNDARIES)
    assert "may have moved" in str(listed) and not isinstance(listed, NothingThereError)


def test_geoboundaries_gives_its_finest_level_through_redirects(services, tmp_path):
    fetched = fetch("Lowland", Dataset.GEOBOUNDARIES, tmp_path)
    assert [row["name"] for row in rows_of(fetched)] == ["Sowa", "Moa Bend"]
    assert credit_in(fetched.files[0]).date == "2017"


@needs_qgis
def test_the_country_of_an_area_is_known_offline():
    def code(bounds):
        search = search_of(bounds)
        return getattr(search.world.country_of(search.area), "code", None)

    assert code((-12.5, 14.1, -11.95, 14.3)) == "SEN"
    assert code((20.9, 42.5, 21.0, 42.6)) == "XKX"
    assert code((-13.36, 8.44, -13.35, 8.45)) == "SLE"  # at sea off Freetown
    assert code((-20, -5, -19, -4)) is None


def test_the_recorded_packages_give_their_newest_tables_and_no_gazetteer(services, data):
    def tables(code):
        result = json.loads((data / "services" / f"hdx_cod_ps_{code}.json").read_text(encoding="utf-8"))
        services.plan(code, replies.as_json({"success": True, "result": result}))
        return [table.name for table in hdx._tables(hdx._package(client(), f"cod-ps-{code}"))]

    assert sorted(tables("cod")) == ["cod_admpop_2019.xlsx", *(f"cod_admpop_adm{n}_2020.csv" for n in range(3))]
    assert tables("vct") == ["vct_admpop_2022.xlsx"]


@pytest.mark.parametrize("table", ["sle_admpop_adm3_2020.csv", "sle_population_statistics_sierraleone_2020.xlsx"])
def test_sierra_leones_real_files_join_whole(services, data, tmp_path, table):
    real = data / "tables" / "sierra_leone"
    publish(
        services, "cod-ab-sle", {"all.zip": zipped({file.name: file.read_bytes() for file in real.glob("sle_adm3.*")})}
    )
    publish(services, "cod-ps-sle", {table: (real / table).read_bytes()})
    rows = rows_of(fetch((-14, 6, -10, 10.5), Dataset.BOUNDARIES, tmp_path))
    assert len(rows) == 167 and all(row["population"] is not None for row in rows)
    assert next(row["population"] for row in rows if row["name"] == "Badjia") == 9070
