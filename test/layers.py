"""Small QGIS layers."""

from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer


def layer_of(wkts, **fields):
    kinds = {name: "string" if any(isinstance(v, str) for v in values) else "double" for name, values in fields.items()}
    uri = f"{wkts[0].split()[0]}?crs=EPSG:4326" + "".join(f"&field={name}:{kind}" for name, kind in kinds.items())
    layer = QgsVectorLayer(uri, "wards", "memory")
    for wkt, *values in zip(wkts, *fields.values()):
        feature = QgsFeature()
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes(values)
        layer.dataProvider().addFeature(feature)
    return layer
