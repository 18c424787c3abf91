"""Installing the packages that QGIS lacks, into a folder of the plugin's own."""
