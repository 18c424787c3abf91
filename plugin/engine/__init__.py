"""Everything that computes. Needs numpy, scipy, GDAL and onnxruntime; imports neither QGIS nor Qt."""

from osgeo import gdal, ogr, osr

gdal.UseExceptions()
ogr.UseExceptions()
osr.UseExceptions()
# Some builds fetch datum grids on demand: offline that fails, and online it would give another answer.
osr.SetPROJEnableNetwork(False)
