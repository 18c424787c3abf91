"""What teams carry: the pages of an atlas, files for phones and a workbook. QGIS draws the maps."""
