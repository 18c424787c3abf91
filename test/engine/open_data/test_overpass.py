"""OpenStreetMap."""

import pytest

from hearth.plugin.engine.credits import credit_in
from hearth.plugin.engine.open_data.errors import NothingThereError, ServiceError
from hearth.plugin.engine.open_data.offers import Dataset
from hearth.test.open_data import replies
from hearth.test.open_data.asking import fetch, rows_of, search_of
from hearth.test.open_data.services import Cut

TIMED_OUT = replies.osm_reply(['<node id="1" lon="-12" lat="8.42"/>'], 'runtime error: Query timed out in "query"')


def test_a_hospital_mapped_as_a_compound_is_a_point_among_the_clinics(services, tmp_path):
    fetched = fetch("Kambui", Dataset.HEALTH, tmp_path)
    rows = rows_of(fetched)
    assert {(row["amenity"], row["shape"].GetGeometryName()) for row in rows} == {
        ("clinic", "POINT"),
        ("hospital", "POINT"),
    }
    assert credit_in(fetched.files[0]).attribution == "© OpenStreetMap contributors"


def test_only_what_meets_the_area_itself_is_kept_with_its_name_as_written(services, tmp_path):
    services.plan(
        "overpass",
        replies.osm_reply(
            [
                '<node id="1" lon="-12.0" lat="8.42"><tag k="name" v="&lt;b&gt;الفاشر"/></node>',
                '<node id="2" lon="-11.91" lat="8.43"><tag k="name" v="In the extent alone"/></node>',
                '<relation id="3"><tag k="name" v="Nowhere"/></relation>',
            ]
        ),
    )
    area = search_of("Kambui").area | search_of("Moa Bend").area
    assert [row["name"] for row in rows_of(fetch(area, Dataset.PLACES, tmp_path))] == ["<b>الفاشر"]


def test_a_query_that_times_out_is_split_and_each_road_comes_once(services, tmp_path):
    whole = [row["osm"] for row in rows_of(fetch("Upland", Dataset.ROADS, tmp_path))]
    services.plan("overpass", TIMED_OUT, replies.Reply(status=504), Cut())
    split = [row["osm"] for row in rows_of(fetch("Upland", Dataset.ROADS, tmp_path))]
    assert sorted(split) == sorted(whole) and len(whole) > 20


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (TIMED_OUT, "too busy"),
        (replies.Reply(b"<html>runtime error</html>"), "not in the form"),
        (replies.osm_reply(['<node id="1" lon="east" lat="8"/>']), "not in the form"),
        (replies.osm_reply(["<node"]), "not in the form"),
        (replies.osm_reply([]), "has none"),
    ],
)
def test_a_part_of_an_answer_is_never_kept_as_the_whole(services, tmp_path, reply, message):
    services.plan("overpass", always=reply)
    with pytest.raises(ServiceError, match=message):
        fetch("Kambui", Dataset.PLACES, tmp_path)
    assert list(tmp_path.glob("*.gpkg")) == [] and len(services.asked) <= 4


def test_a_huge_area_is_refused_before_the_server_is_asked(services, tmp_path):
    with pytest.raises(NothingThereError, match="too large"):
        fetch((10, 0, 25, 15), Dataset.ROADS, tmp_path)
    assert services.asked == []
