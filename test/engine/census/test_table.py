"""A table saved in any of the usual ways gives the same counts."""

import io
import unicodedata

import pytest
from pytest import approx

from hearth.plugin.engine.census.text import open_text
from hearth.plugin.engine.runtime.errors import CensusError
from hearth.test.census_tables import FIELDS, NAMES, PEOPLE, joined, table

BY_NAME = "name;population\nAba;1200\nBela;1500\nCéu;3000\nDori;950\n"
CLEAN = table("population", PEOPLE)
BODY = CLEAN.split("\n", 1)[1]
HOMES = [240, 300, 600, 190]
WOMEN, MEN = [700, 800, 1600, 500], [500, 700, 1400, 450]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_accented_names_join_in_each_encoding(tmp_path, encoding):
    assert list(joined(tmp_path, BY_NAME.encode(encoding)).counts) == PEOPLE


@pytest.mark.parametrize("text", ["name,pop\n北京,1\n上海,3\n", "name;pop\nصنعاء;1\n", "Łódź,1\n" * 50])
@pytest.mark.parametrize("sample_bytes", [-1, 20])
def test_utf8_is_never_taken_for_another_encoding(text, sample_bytes):
    with open_text(io.BytesIO(text.encode()), "t.csv", sample_bytes) as stream:
        assert stream.read() == text


def test_bytes_that_are_no_text_stop_the_run(tmp_path):
    with pytest.raises(CensusError, match=r"not text in UTF-8.*Save it as CSV \(UTF-8\)"):
        joined(tmp_path, BY_NAME.replace("Céu", "ЃЌ").encode("cp1251"))


def test_names_in_another_code_page_stop_with_the_cause(tmp_path):
    with pytest.raises(CensusError, match="read as Windows-1252"):
        joined(tmp_path, BY_NAME.encode("mac_roman"))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace("950\n", '"950"'),
        CLEAN + "Source: INS, 2020",
        CLEAN.replace("1200", "1200 (1)") + "(1) Provisional",
        CLEAN.replace("\n", ",\r\n") + ",,,\r\n",
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("Aba", "Aba\0"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Census 2020, provisional\n\n" + CLEAN + "Total,,6650\n\nSource: INS, census, final, 2020\n",
        "Source:,INS,\nRows:,4,\n# Made on 4 May, 2020\n" + CLEAN,
        "pcode,name,population\n#adm1+code,#adm1+name,#population\n" + BODY,
        "pcode,name,population\n,,(persons)\n" + BODY,
        "Details,,Values\n" + CLEAN,
        CLEAN.replace("CM03", "pcode,name,population\nCM03"),
        unicodedata.normalize("NFD", BY_NAME),
        BY_NAME.upper().replace("É", "E"),
        "Recensement\nAnnée;2020\n\n" + BY_NAME,
        table("population", ['"1,200"', '"1,500"', '"3,000"', 950]),
        table("Población", ["1.200", "1.500", "3.000", 950], delimiter=";"),
        table("Habitants", ["1\u00a0200,0", "1 500,0", "3 000,0", "950,0"], delimiter=";"),
        "Zone,,Households,,Population,,\n" + table("Urban|Total|Men|Women|Total", HOMES, HOMES, MEN, WOMEN, PEOPLE),
        table("Population|||Households", PEOPLE, MEN, WOMEN, HOMES).replace("\n", "\n,,Total,Male,Female,\n", 1),
    ],
)
def test_tables_as_delivered(tmp_path, text):
    census = joined(tmp_path, text)
    assert list(census.counts) == PEOPLE
    assert "not on the map" not in " ".join(census.notes)


@pytest.mark.parametrize("first", [2000, "n/a", ""])
def test_a_first_row_without_a_plain_figure_is_no_header(tmp_path, first):
    counts = joined(tmp_path, table("population", [first, *PEOPLE[1:]])).counts
    assert counts == approx([2000 if first == 2000 else float("nan"), *PEOPLE[1:]], nan_ok=True)


def test_years_can_be_headers(tmp_path):
    text = "Population by ward\n" + table("2010|2020", HOMES, PEOPLE)
    assert list(joined(tmp_path, text, count_column="2020").counts) == PEOPLE


def test_decimal_commas_are_read_by_column(tmp_path):
    text = table("population", ["120,125", "150,5", "300,25", "95,375"], delimiter=";")
    assert joined(tmp_path, text).counts.sum() == 666.25


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Population ('000)", [1.2, 1.5, 3, 0.95]),
        ("Population (en milliers)", ["1.200", "1.500", "3.000", "0.950"]),
        ("Población (miles)", [1.2, 1.5, 3, 0.95]),
        ("Population (millions)", [0.0012, 0.0015, 0.003, 0.00095]),
        ("Population 2000", PEOPLE),
        ("POP2000", PEOPLE),
    ],
)
def test_a_header_can_state_the_unit(tmp_path, header, values):
    assert joined(tmp_path, table(header, values)).counts == approx(PEOPLE)


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Permanent|Temporary|Total|Population", [[100] * 4, [n - 100 for n in HOMES], HOMES, PEOPLE]),
        ("Persons|Population %", [PEOPLE, [18.0, 22.6, 45.1, 14.3]]),
        ("Ménages|Hommes|Femmes|Ensemble", [HOMES, MEN, WOMEN, PEOPLE]),
        ("Población urbana|Población total|Densidad (hab/km2)", [MEN, PEOPLE, HOMES]),
        ("Domicílios|População residente", [HOMES, PEOPLE]),
        ("F_TL|M_TL|T_TL|T_00_04", [WOMEN, MEN, PEOPLE, HOMES]),
        ("Pop_0_4|TotalPop", [HOMES, PEOPLE]),
        ("Population RGPH 2014", [PEOPLE]),
        ("Total", [PEOPLE]),
        ("Population totale (H+F)", [PEOPLE]),
    ],
)
def test_the_population_column_is_found(tmp_path, header, values):
    assert list(joined(tmp_path, table(header, *values)).counts) == PEOPLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table("pop2004|pop2015", MEN, PEOPLE), "Choose the population column from 'pop2004', 'pop2015'"),
        (table("Population|Population", MEN, PEOPLE), "not clear which column"),
        (table("Population|Total", MEN, PEOPLE), "not clear which column"),
        (table("Permanent|Temporary|Total", MEN, WOMEN, PEOPLE), "not clear which column"),
        ("Households by ward\n" + table("Total", HOMES), "not clear which column"),
        (table("Total|Orang", HOMES, PEOPLE), "not clear which column"),
        (table("Population", [12, 15, 30, 95]) + "Figures in thousands\n", "speaks of thousands"),
        (table("Population|Unit", [12, 15, 30, 95], ["thousands"] * 4), "speaks of thousands"),
        (table("Sex|Population", ["Female"] * 4, WOMEN), "only some of the people"),
        (table("pop|remark", ["1,200", "1,500", "3,000", 950], [""] * 4), "Row 2 of 't.csv' has more values"),
        (CLEAN.encode("utf-16-le"), "byte-order mark"),
        (table("Population density", HOMES), "not clear which column"),
        ("Population, in thousands\n\n" + table("Total", [1.2, 1.5, 3, 0.95]), "speaks of thousands"),
        (table("population", ["about 1200", *PEOPLE[1:]]), "of 'CM01 Aba' holds 'about 1200'"),
        (table("population", [""] * 4), "empty in every zone"),
        (CLEAN.replace("1500", "1,500"), "Row 3 of 't.csv' has more values"),
        (table("population|remark", PEOPLE, [""] * 4).replace("1500", "1,500"), "Row 3 of 't.csv' has more values"),
        (CLEAN.replace("950\n", '"95'), "cut short"),
        (table("population|households", PEOPLE, HOMES).removesuffix("0,190\n"), "cut short"),
        ("pcode,population\n", "no row of column names with rows"),
        ("", "no row of column names with rows"),
    ],
)
def test_doubtful_tables_stop(tmp_path, text, message):
    with pytest.raises(CensusError, match=message):
        joined(tmp_path, text)


def test_a_workbooks_other_sheets_do_not_get_in_the_way(tmp_path):
    book = {
        "Notes": [["About"], ["Provisional figures"]],
        "Codes": [["pcode", "name"], *zip(FIELDS["pcode"], NAMES)],
        "Homes": [["pcode", "Households"], *zip(FIELDS["pcode"], HOMES)],
        "People": [["pcode", "Population"], *zip(FIELDS["pcode"], PEOPLE)],
    }
    assert list(joined(tmp_path, book).counts) == PEOPLE
