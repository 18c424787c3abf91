import pytest
from osgeo import ogr

from hearth.scripts.headless import run
from hearth.test.builders import columns
from hearth.test.layers import layer_of

pytestmark = pytest.mark.usefixtures("project")


def test_region_0_is_not_blank(tmp_path):
    zones = layer_of(columns(4), true=[10, 20, 30, 40], guess=[20, 10, 60, 5], region=[0, 0, 1, None])
    fields = {"TRUE_FIELD": "true", "ESTIMATE_FIELD": "guess", "REGION_FIELD": "region"}
    workbook = ogr.Open(run("evaluate", {"ZONES": zones, **fields, "XLSX": str(tmp_path / "out.xlsx")})["XLSX"])
    rows = [(row["Region"], row["Zones"]) for row in workbook.GetLayerByName("By region")]
    assert rows == [("Overall", 4), ("(blank)", 1), ("0.0", 2), ("1.0", 1)]
