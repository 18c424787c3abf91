"""A column is taken for the population only on evidence that it holds everybody."""

import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.runtime.errors import CensusError
from hearth.test.census_tables import FIELDS, PEOPLE, joined, table

FEW = [120, 150, 300, 95]
MOST = [1080, 1350, 2700, 855]
WOMEN, MEN = [700, 800, 1600, 500], [500, 700, 1400, 450]


def long(header, groups):
    """A row for each zone and group."""
    rows = [
        f"{code},{group},{counts[zone]}\n"
        for zone, code in enumerate(FIELDS["pcode"])
        for group, counts in groups.items()
        if counts[zone] is not None
    ]
    return f"pcode,{header}\n" + "".join(rows)


@pytest.mark.parametrize(
    "text",
    [
        table("Población ocupada", FEW),
        table("Total Hispanic population", FEW),
        table("Personas con discapacidad|Hombres|Mujeres", PEOPLE, MEN, WOMEN),
        table("Population urbaine|Population rurale|Population nomade", MEN, WOMEN, FEW),
        table("Household population|Institutional population", MOST, FEW),
        table("Hombres|Mujeres|Población indígena", MEN, WOMEN, FEW),
        table("P1_001N|Hispanic population", PEOPLE, FEW),
        long("Sexo,Población ocupada", {"Hombres": FEW, "Mujeres": FEW}),
        long("Tipo,Valor", {"Casa": MOST, "Choza": FEW, "Total": PEOPLE}),
        "Cuadro 2. Viviendas particulares por área\n\n" + table("Total|Urbana|Rural", PEOPLE, MEN, WOMEN),
        "Censo de Población y Vivienda\nEscuelas\n\n" + table("Total|Urbana|Rural", PEOPLE, MEN, WOMEN),
        "Viviendas por área\n\n" + long("Área,Total", {"Urbana": MEN, "Rural": WOMEN}),
        table("Population 2010|2020", MOST, PEOPLE),
        table("Population 2015|Projection 2025", MOST, PEOPLE),
        table("Population 2020|Total 2010", PEOPLE, MOST),
    ],
)
def test_a_column_that_may_not_be_everybody_is_not_taken(tmp_path, text):
    with pytest.raises(CensusError, match="Choose the population column from"):
        joined(tmp_path, text)


@pytest.mark.parametrize(
    "text",
    [
        "Tableau 4 : Population féminine par commune\n\n" + table("Population", WOMEN),
        "POBLACIÓN OCUPADA POR MUNICIPIO\n\n" + table("Population", WOMEN),
        "Población de 15 años y más\n\n" + table("Population", WOMEN),
        "Population and Housing Census\nPeople in need\n\n" + table("Population", WOMEN),
        table("Indicator|Population", ["Households"] * 4, WOMEN),
        table("Indicateur|Population", ["Élèves inscrits"] * 4, WOMEN),
        table("Unit|Population", ["Households"] * 4, WOMEN),
        {"Femmes": [["pcode", "Population"], *zip(FIELDS["pcode"], WOMEN)]},
    ],
)
def test_a_table_of_some_of_the_people_stops_until_its_column_is_chosen(tmp_path, text):
    with pytest.raises(CensusError, match="only some of the people"):
        joined(tmp_path, text)
    assert list(joined(tmp_path, text, count_column="Population").counts) == WOMEN


@pytest.mark.parametrize(
    "text",
    [
        table("Population|Población indígena", PEOPLE, FEW),
        table("Total|Household population|Institutional population", PEOPLE, MOST, FEW),
        table("Population 2020|Schools 2019", PEOPLE, [2, 3, 5, 1]),
        table("Indicator|Sex|Region|Total", ["Population"] * 4, ["Both sexes"] * 4, ["West Rural"] * 4, PEOPLE),
        "2019 Kenya Population and Housing Census\n\n" + table("Total", PEOPLE),
        "Table 2-1: Distribution of population by sex and age\n\n" + table("Total", PEOPLE),
        "Population urbaine et rurale du Cameroun\n\n" + table("Total|Urbain|Rural", PEOPLE, MEN, WOMEN),
        "Région du Nord\n\n" + table("Hommes|Femmes|Total", MEN, WOMEN, PEOPLE),
        "Population of Western Area Rural\nNote: without homeless people\n\n" + table("Population", PEOPLE),
        long("Milieu,Population", {"Urbain": MEN, "Rural": np.subtract(WOMEN, FEW), "Nomade": FEW}),
        long("Area,Population", {"Urban": MEN, "Rural": np.subtract(WOMEN, FEW), "Peri-urban": FEW}),
        long("Sexe,Effectif", {"Hommes": MEN, "Femmes": [690, *WOMEN[1:]], "Non déclaré": [10, "-", None, 0]}),
        long("Age,Population", {"0-14": MEN, "15+": np.subtract(WOMEN, FEW), "Not stated": FEW}),
        long("Área,Población", {"Cabecera": MOST, "Centros Poblados y Rural Disperso": FEW, "Total": PEOPLE}),
        long("Milieu,Population", {"Urbain": ["-", *MEN[1:]], "Rural": [1200, *WOMEN[1:]]}),
        long("Milieu,Population", {"Urbain": ["", *MEN[1:]], "Rural": WOMEN, "Total": PEOPLE}),
    ],
)
def test_a_table_of_everybody_asks_nothing(tmp_path, text):
    assert list(joined(tmp_path, text).counts) == PEOPLE


@pytest.mark.parametrize(("young", "old"), [("", 700), ("..", 700), ("-", "-")])
def test_a_zone_with_an_unknown_part_is_estimated(tmp_path, young, old):
    text = long("Age,Population", {"0-14": [young, *MEN[1:]], "15+": [old, *WOMEN[1:]]})
    assert joined(tmp_path, text).counts == approx([np.nan, *PEOPLE[1:]], nan_ok=True)


def test_the_sum_of_unknown_parts_is_offered(tmp_path):
    text = long("Milieu,Population", {"Urbain": MEN, "Rural": np.subtract(WOMEN, FEW), "Camps": FEW})
    with pytest.raises(CensusError, match=r"'Population \(rows added up\)'"):
        joined(tmp_path, text)
    assert list(joined(tmp_path, text, count_column="Population (rows added up)").counts) == PEOPLE
