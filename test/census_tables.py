"""Small census tables, and zones to join them to."""

from osgeo import ogr

from hearth.plugin.engine.census.reading import TableChoice, read_census
from hearth.test.builders import columns, zones_of

NAMES = ["Aba", "Bela", "Céu", "Dori"]
FIELDS = {"name": NAMES, "pcode": ["CM01", "CM02", "CM03", "CM04"]}
PEOPLE = [1200, 1500, 3000, 950]


def zones_for(fields):
    """A square of about 0.4 km² for each row."""
    return zones_of(*columns(len(next(iter(fields.values()))), 20, 20))


def saved(folder, content):
    """Text or bytes as a CSV file, or a dict of sheets, each a list of rows, as a workbook."""
    if not isinstance(content, dict):
        path = folder / "t.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
    path = folder / "t.xlsx"
    book = ogr.GetDriverByName("XLSX").CreateDataSource(str(path))
    for name, (header, *rows) in content.items():
        sheet = book.CreateLayer(name, geom_type=ogr.wkbNone)
        for label, value in zip(header, rows[-1]):
            sheet.CreateField(ogr.FieldDefn(label, ogr.OFTString if isinstance(value, str) else ogr.OFTReal))
        for row in rows:
            feature = ogr.Feature(sheet.GetLayerDefn())
            for index, value in enumerate(row):
                feature.SetField(index, value)
            sheet.CreateFeature(feature)
    return path


def joined(folder, content, fields=FIELDS, **choice):
    return read_census(zones_for(fields), fields, table=TableChoice(saved(folder, content), **choice))


def table(header, *values, delimiter=","):
    """CSV text with a row for each of the four zones: its code and name, then these columns."""
    rows = zip(FIELDS["pcode"], NAMES, *values)
    return "".join(delimiter.join(map(str, row)) + "\n" for row in [["pcode", "name", *header.split("|")], *rows])
