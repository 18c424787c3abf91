"""The ImageCLEF teams' methods: pixel classes from any multispectral raster, and from radar."""
