"""Writes all the parts of a pack, in a task or on the main thread."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from qgis.PyQt.QtGui import QColor, QPainter

from ....engine.field_pack.folder import PackFiles
from ....engine.field_pack.geopackage import write_geopackage
from ....engine.field_pack.layers import Kind
from ....engine.field_pack.pages import Page, View
from ....engine.field_pack.phones import write_gpx, write_kml
from ....engine.field_pack.plan import Plan
from ....engine.field_pack.workbook import write_workbook
from ....engine.runtime.errors import listing
from ....engine.runtime.language import tr
from ....engine.runtime.memory import give_memory_back, small_block_cache
from ....engine.runtime.progress import Progress, stage
from ....engine.runtime.scratch import discard
from .atlas import Atlas
from .backdrop import Raster, draw
from .main_thread import clean_up_on_main_thread, on_main_thread
from .project import write_project
from .tiles import write_tiles

PIXELS_A_MM = 6  # of the picture under a map: about 150 dots an inch, which keeps a page near 300 kB
# White over imagery, so that black lines stand out on a grey print. The overview's areas are thinly drawn.
PALING = QColor(255, 255, 255, 100)
OVERVIEW_PALING = QColor(255, 255, 255, 140)
MOST_OUTLINES = 12_000  # on a page that has something else to show; more take over a second, and run together


@dataclass(frozen=True)
class Ground:
    """What can be shown under the maps."""

    imagery: Sequence[Raster]
    settled: Sequence[Raster]  # for where there are no outlines


def _has_outlines(plan: Plan, page: Page, ground: Ground) -> bool:
    """They give way to a picture on the overview, which would else show them only near the areas."""
    count = plan.buildings.count_in(page.view) if plan.buildings else 0
    if not (ground.imagery or ground.settled):
        return count > 0
    return page.number > 1 and 0 < count <= MOST_OUTLINES


def _save_backdrop(path: Path, rasters: Sequence[Raster], crs: str, view: View, paling: QColor) -> list[Raster]:
    """Save the picture under a map, and return the rasters that show in it."""
    sides_m = (view.east - view.west, view.north - view.south)
    width, height = (round(side_m / view.scale * 1000 * PIXELS_A_MM) for side_m in sides_m)
    image, shown = draw(rasters, view.frame(crs, width, height), width, height)
    if any(raster.is_smooth for raster in shown):
        painter = QPainter(image)
        painter.fillRect(image.rect(), paling)
        painter.end()
    image.save(str(path))
    return shown


def _print_page(atlas: Atlas, plan: Plan, page: Page, ground: Ground, scratch: Path, progress: Progress) -> bool:
    """Whether the page got any imagery."""
    has_outlines = _has_outlines(plan, page, ground)
    rasters = [*ground.imagery, *([] if has_outlines else ground.settled)]
    backdrops = [scratch / f"page_{page.number}.bmp"]  # QGIS remembers a picture by its name
    shown = _save_backdrop(backdrops[0], rasters, plan.crs, page.view, PALING if page.number > 1 else OVERVIEW_PALING)
    if page.close_up:
        backdrops.append(scratch / f"close_up_{page.number}.bmp")
        _save_backdrop(backdrops[1], ground.imagery, plan.crs, page.close_up, PALING)
    has_imagery = any(raster in shown for raster in ground.imagery)
    shows = {"buildings": has_outlines, "imagery": has_imagery, "settled": bool(shown) and not has_imagery}
    on_main_thread(partial(atlas.add_page, page, backdrops, **shows), lambda: progress(0))
    for backdrop in backdrops:
        discard(backdrop)
    give_memory_back()
    return has_imagery


def _write_atlas(
    plan: Plan, files: PackFiles, kinds: Collection[Kind], ground: Ground, credits: str, progress: Progress
) -> None:
    scratch = files.atlas.parent
    atlas = Atlas(plan, files, kinds, credits)
    bare = []
    try:
        on_main_thread(partial(atlas.open, scratch), lambda: progress(0))
        for done, page in enumerate(plan.pages):
            this_page = stage(progress, done / len(plan.pages), (done + 1) / len(plan.pages))
            this_page(0)
            if not _print_page(atlas, plan, page, ground, scratch, this_page):
                bare.append(page.title)
        on_main_thread(atlas.finish, lambda: progress(1))
    finally:
        clean_up_on_main_thread(atlas.close)
    if ground.imagery and bare:
        plan.notes.append(tr("The imagery shows nothing on the pages of {names}.", names=listing(bare)))


@small_block_cache()
def write_pack(plan: Plan, files: PackFiles, ground: Ground, credits: str, progress: Progress) -> None:
    """Write these files, in a folder that also takes scratch files. What the user should know joins `plan.notes`."""
    files.qfield.mkdir()
    write_workbook(plan, files.workbook)
    write_gpx(plan, files.gpx)
    write_kml(plan, files.kml)
    progress(0.02)
    kinds = write_geopackage(plan, files.geopackage)
    _write_atlas(plan, files, kinds, ground, credits, stage(progress, 0.05, 0.8))
    rasters = [*ground.imagery, *([] if plan.buildings else ground.settled)]
    has_background = write_tiles(files.background, rasters, plan, credits, stage(progress, 0.8, 1))
    over_imagery = has_background and bool(ground.imagery)
    on_main_thread(partial(write_project, plan, files, kinds, credits, over_imagery), lambda: progress(1))
