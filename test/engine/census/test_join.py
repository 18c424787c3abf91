import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.census.preview import preview_join
from hearth.plugin.engine.census.reading import TableChoice
from hearth.plugin.engine.runtime.errors import CensusError
from hearth.test.census_tables import FIELDS, NAMES, PEOPLE, joined, saved, table

CLEAN = table("population", PEOPLE)
NUMBERED = "No,name,population\n1,Aba,1200\n2,Bela,1500\n3,Ceu,3000\n4,Dori,950\nTotal,,6650\n"
SPLIT = (
    "Code département;Code commune;Nom de la commune;Population\n"
    "77;004;Valmont;1300\n77;019;Brie;900\n77;032;Ormes;7000\n12;004;Valmont;2100\n12;050;Lande;480\n"
)
COMMUNES = {"code": ["77004", "77019", "77032"], "nom": ["Valmont", "Brie", "Ormes"]}
TOWNS = [
    ["Code commune", "Nom", "Population"],
    ["092", "Valmont", 13000],
    ["191", "Brie", 55000],
    ["194", "Ormes", 400],
]
DISTRICTS = [["Dép", "District", "Nom", "Population"], ["77", "4", "Valmont", 14e4], ["77", "19", "La Brie", 30e4]]
DISTRICTS.append(["77", "32", "Les Ormes", 24e4])


@pytest.mark.parametrize(
    ("content", "fields", "counts"),
    [
        ("code,T_TL\nsl03 ,30\n7.0,1000\n", {"id": [1, 2], "pcode": ["007", "SL03"]}, [1000, 30]),
        ("code,pop\n7.7004E+04,30\n77019,1000\n", {"code": [77019, 77004]}, [1000, 30]),
        ("code,pop\n1.11,30\n11.1,1000\n", {"code": ["11.1", "1.11"]}, [1000, 30]),
        (NUMBERED, {"name": NAMES, "ward": [3, 1, 4, 2]}, PEOPLE),
        ("COMUNA,POBLACION\n1,2500\n2,1400\n3,1900\n", {"fid": [1, 2, 3], "comuna": list("231")}, [1400, 1900, 2500]),
        ("No,name,pop\n1,Ward 1,30\n2,Ward 2,500\n", {"id": [1, 2], "name": ["Ward 2", "Ward 1"]}, [500, 30]),
        (CLEAN, {**FIELDS, "pcode": ["CM02", "CM01", "CM03", "CM04"]}, PEOPLE),
        (CLEAN, {**FIELDS, "name": ["Abba", "Bella", "Ceu", "New Town"]}, PEOPLE),
        (CLEAN, {**FIELDS, "name": ["Аба", "Бела", "Сеу", "Дори"]}, PEOPLE),
        (SPLIT, COMMUNES, [1300, 900, 7000]),
        (SPLIT, {"code": COMMUNES["code"]}, [1300, 900, 7000]),
        ("insee,pop\n01004,30\n77004,500\n77019,70\n", {"dep": [77, 77, 1], "com": [19, 4, 4]}, [70, 500, 30]),
        (
            "Province,Distrito,Pop\nNorte,Sé,30\nSul,Sé,500\nSul,Foz,70\n",
            {"prov": ["Sul", "Sul", "Norte"], "dist": ["Foz", "Sé", "Sé"]},
            [70, 500, 30],
        ),
        ({"Communes": TOWNS, "Districts": DISTRICTS}, COMMUNES, [14e4, 30e4, 24e4]),
        (
            CLEAN.replace("CM01", "CM,Nation,6650\nN,North,2700\nCM01").replace("CM03", "S,South,3950\nCM03"),
            FIELDS,
            PEOPLE,
        ),
        (CLEAN, {"pcode": ["CM02"]}, [1500]),
        ("Municipios;Total\n77019 Brie;900\n77004 Valmont;1300\n77032 Ormes;70\n", COMMUNES, [1300, 900, 70]),
        ("Municipios;Total\n77019 Brie;900\n77004 Valmont;1300\n", {"nom": ["Valmont", "Brie"]}, [1300, 900]),
        (
            "Province,Distrito,Pop\nNorte,Sé,30\n,Rio,45\nSul,Foz,70\n,Sé,500\n",
            {"prov": ["Sul", "Sul", "Norte", "Norte"], "dist": ["Foz", "Sé", "Sé", "Rio"]},
            [70, 500, 30, 45],
        ),
        ("name,pop\nAba,2700\nAba,1200\nBela,1500\nSud,3950\nCéu,3000\nDori,950\n", {"name": NAMES}, PEOPLE),
        ("name,pop\nAba,1200\nBela,1500\nAba,2700\nCéu,3000\nDori,950\nDori,3950\n", {"name": NAMES}, PEOPLE),
    ],
)
def test_a_clear_join_asks_nothing(tmp_path, content, fields, counts):
    assert list(joined(tmp_path, content, fields).counts) == counts


@pytest.mark.parametrize(
    ("content", "fields", "message"),
    [
        (CLEAN + "CM02,Bela,5\n", FIELDS, r"Codes repeat in 't.csv': 'CM02'"),
        ("name,pop\nAba,2600\nAba,1200\nBela,1500\nCéu,3000\nDori,950\n", {"name": NAMES}, "Codes repeat"),
        ("code,pop\nXA1,30\n,45\n,60\nXA2,70\n,500\n", {"code": ["XA1", "XA2"]}, "rows with no zone"),
        ("code,T_TL\nA,30\nB,20\n", {"code": ["A", "B", "B"]}, "Codes repeat in the boundaries: 'B'"),
        ("code,pop\nXX1,30\n", FIELDS, "No column in 't.csv' matches.*'code', 'pop'.*'name', 'pcode'"),
        ("no,T_TL\n1,30\n2,20\n3,5\n", {"ward": [3, 1, 2]}, "'ward = no'.*row numbers"),
        ("id,T_TL\n1,30\n2,20\n3,5\n", {"id": [1, 2, 3]}, "row numbers"),
        (CLEAN, {**FIELDS, "name": ["Kono", "Pujehun", "Tonkolili", "Moyamba"]}, "the names do not: 'Kono = Aba'"),
        (CLEAN.replace("CM04,Dori,950\n", ""), FIELDS, "1 of 4 zones have no row: 'zone 3'"),
        (CLEAN + "CM05,Eko,6650000\n", FIELDS, "100% of the people are in rows with no zone: 'CM05 Eko'"),
        ({"Communes": [*TOWNS, ["200", "Lande", 9000], ["201", "Foix", 800]]}, COMMUNES, "rows with no zone"),
        ({"A": TOWNS, "B": [row[2:] for row in DISTRICTS[:2]] + [["Brie", 30e4]]}, COMMUNES, "Choose the sheet"),
        ({"2010": DISTRICTS, "2020": DISTRICTS}, COMMUNES, "'2010', '2020' all match"),
        ("old_code,new_code,pop\nA1,A2,30\nA2,A1,500\n", {"code": ["A1", "A2"]}, "ways that disagree"),
    ],
)
def test_a_doubtful_join_stops(tmp_path, content, fields, message):
    with pytest.raises(CensusError, match=message):
        joined(tmp_path, content, fields)


def test_one_misspelt_city_stops_a_join_of_many_zones(tmp_path):
    names = [f"Village {letter}" for letter in "abcdefghijklmnopqrs"]
    text = "name,pop\nNdjamena City,90000\n" + "".join(f"{name},500\n" for name in names)
    with pytest.raises(CensusError, match="90% of the people"):
        joined(tmp_path, text, {"name": ["N'Djaména", *names]})


def test_named_keys_accept_a_partial_join_and_report_both_sides(tmp_path):
    census = joined(tmp_path, "code,T_TL\nCM03,30\nCM02,20\nCM09,1500\n", key="code", zone_key="PCODE")
    assert census.counts == approx([np.nan, 20, 30, np.nan], nan_ok=True)
    assert census.notes[1:] == (
        "Zones with no row in the table, estimated instead: 'zone 0', 'zone 3'.",
        "Rows with no zone, whose 1,500 people are not on the map: 'CM09'.",
    )


def test_a_key_of_two_columns_can_be_named(tmp_path):
    census = joined(tmp_path, SPLIT, COMMUNES, key="code departement + Code commune", zone_key="code")
    assert list(census.counts) == [1300, 900, 7000]


def long(header, *rows):
    """Each row for two zones, the second with twice the people."""
    lines = [
        f"{code},{labels},{people * times}" for code, times in (("XA11", 1), ("XA12", 2)) for labels, people in rows
    ]
    return "\n".join([f"ADM1_PCODE,{header}", *lines])


@pytest.mark.parametrize(
    "text",
    [
        long("Population_group,Population", ("T_TL", 1000), ("F_TL", 520), ("M_TL", 480), ("T_00_04", 150)),
        long(
            "Population_group,Gender,Age_range,Age_min,Reference_year,Population",
            ("F_TL,f,all,,2020", 520),
            ("M_TL,m,all,,2020", 480),
            ("T_TL,all,all,,2020", 1000),
            ("T_00_04,all,0-4,0,2020", 150),
        ),
        long("Sexo,Edad,Valor", ("H,0 a 4", 80), ("M,0 a 4", 70), ("H,5 y más", 400), ("M,5 y más", 450)),
        long(
            "Sexe,Âge,Effectif",
            ("Ensemble,Tous âges", 1000),
            ("Femmes,Tous âges", 520),
            ("Ensemble,0-4 ans", 150),
        ),
    ],
)
def test_long_tables_give_counts_and_groups(tmp_path, text):
    census = joined(tmp_path, text, {"ADM1_PCODE": ["XA12", "XA11"]})
    assert list(census.counts) == [2000, 1000]
    assert list(census.groups["F_TL"]) == [1040, 520]
    assert list(census.groups["under_5"]) == [300, 150]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (long("Milieu,Population", ("Urbain", 400), ("Rural", 600)), ""),
        (long("Indicator,Value", ("Households", 200), ("Total population", 1000)), ""),
        (long("Year,Population", ("2010", 700), ("2020", 1000)), "Population 2020"),
        ("code,Milieu,Population\nXA11,Urbain,400\nXA11,Rural,600\nXA12,Urbain,2000", ""),
        (long("Group,Population", ("F_TL", 400), ("M_TL", 600)) + "\nXA12,T_TL,2000", ""),
        (long("Sex,People", ("F", 400), ("M", 600)), "People"),
    ],
)
def test_long_tables_of_other_kinds(tmp_path, text, column):
    assert list(joined(tmp_path, text, {"code": ["XA11", "XA12"]}, count_column=column).counts) == [1000, 2000]


@pytest.mark.parametrize(
    "text",
    [
        long("Year,Population", ("2010", 700), ("2020", 1000)),
        long("Age,Population", ("0-4", 150), ("15+", 600)),
        long("Age,Population", ("0-4", 150), ("0-17", 400), ("18+", 600)),
    ],
)
def test_a_long_table_with_no_clear_total_stops(tmp_path, text):
    with pytest.raises(CensusError, match="Choose the population column"):
        joined(tmp_path, text, {"code": ["XA11", "XA12"]})


def test_the_preview_offers_candidates_and_shows_the_join(tmp_path):
    path = saved(tmp_path, {"Communes": TOWNS, "Districts": DISTRICTS})
    preview = preview_join(COMMUNES, COMMUNES["nom"], TableChoice(path))
    assert preview.chosen == TableChoice(path, "Districts", "Dép + District", "code", "Population")
    assert (preview.problem, preview.sheets) == ("", ["Districts", "Communes"])
    assert [preview.table_keys[0], preview.zone_keys[0], preview.count_columns[0]] == [
        "Dép + District",
        "code",
        "Population",
    ]
    assert (preview.rows[1].zone, preview.rows[1].row, preview.rows[1].count) == ("Brie", "77 19 La Brie", 30e4)


def test_the_preview_of_a_join_that_would_stop_puts_the_unmatched_first(tmp_path):
    path = saved(tmp_path, CLEAN.replace("CM04,Dori,950\n", ""))
    preview = preview_join(FIELDS, NAMES, TableChoice(path))
    assert "1 of 4 zones have no row" in preview.problem
    assert [(row.zone, row.row) for row in preview.rows[:2]] == [("Dori", ""), ("Aba", "CM01 Aba")]
    assert preview.rows[1].count == 1200
    assert "Cannot read" in preview_join(FIELDS, NAMES, TableChoice(tmp_path / "gone.csv")).problem
