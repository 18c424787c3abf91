# Pythons with no QGIS, on which the engine must run too. scripts/run reads this, and gives it `root` and `cache`.

# conda_python NAME PLATFORM: sets `prefix` to an environment of test/systems/NAME.conda.txt and NAME.pip.txt.
# Further arguments go to pip.
conda_python() {
  local lists=$root/test/systems/$1
  prefix=$cache/$1-$(cat "$lists.conda.txt" "$lists.pip.txt" | cksum | cut -d " " -f 1)
  [ ! -e "$prefix/installed" ] || return 0
  command -v micromamba >/dev/null || { echo "Install micromamba, then run this again." >&2; exit 1; }
  echo "Installing Python into $prefix" >&2
  rm -rf "$prefix"
  CONDA_OVERRIDE_WIN=10 micromamba create -y -q -p "$prefix" --platform "$2" --no-pyc --override-channels -c conda-forge \
    --file "$lists.conda.txt" >&2
  python3 -m pip install -q --no-deps --no-compile --only-binary :all: --ignore-requires-python "${@:3}" \
    --target "$prefix/packages" -r "$lists.pip.txt" >&2
  touch "$prefix/installed"
}

oldest_python() {
  conda_python oldest linux-64 --python-version 3.9
  link_package
  PYTHONPATH=$links:$prefix/packages micromamba run -p "$prefix" env PROJ_NETWORK=OFF python "$@"
}

windows_python() {
  command -v wine >/dev/null || apt_install wine wine64 >&2
  conda_python windows win-64 --python-version 3.12 --platform win_amd64
  # gdal-wheel's own library lacks CSV, XLSX and most other drivers, so its bindings are given rasterio's. Its GEOS
  # stays, because rasterio's crashes whenever an overlay has to snap.
  local own=$prefix/packages/gdal_wheel.libs fuller=$prefix/packages/rasterio.libs
  if [ -d "$fuller" ]; then
    mv "$fuller"/gdal-*.dll "$own"/gdal-*.dll
    mv "$own"/geos_c-*.dll "$fuller"/geos_c-*.dll
    mv "$fuller"/* "$own"
    rmdir "$fuller"
  fi
  link_package
  export WINEPREFIX=$cache/wine WINEDEBUG=-all LC_ALL=C.UTF-8
  # No offer to download Mono or Gecko, no menu entries, and no debugger that waits after a crash. Wine's own C library
  # has no complex numbers, so Microsoft's is taken, which comes with Python.
  export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"
  if [ ! -e "$WINEPREFIX/installed" ]; then
    wine winecfg -v win10 >/dev/null 2>&1
    wineserver -w
    touch "$WINEPREFIX/installed"
  fi
  # Each run has a copy of that Windows, made of links, so that it can stop all of wine's processes as it ends.
  WINEPREFIX=$(mktemp -d "$cache/wine.XXXXXX")
  trap 'wineserver -k || true; rm -rf "$links" "$WINEPREFIX"' EXIT
  cp -al "$cache/wine/." "$WINEPREFIX"
  # Z: is wine's drive for /.
  export PYTHONPATH="Z:$links;Z:$prefix/packages;Z:$root/test/systems/wine" WINEPATH="Z:$prefix/Library/bin"
  export GDAL_DATA=Z:$prefix/packages/rasterio/gdal_data PROJ_DATA=Z:$prefix/packages/rasterio/proj_data
  # Under wine, Python cannot start unless its streams are pipes.
  { : | wine "$prefix/python.exe" "$@" 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat
}
