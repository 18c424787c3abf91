"""The public names that `engine` hands out, gathered from the modules that define them."""

# ruff: noqa: F401
from .buildings.choices import Choices, Preset, Quality
from .buildings.rasters import Units
from .census.choice import TableChoice
from .census.growth import Dates
from .credits import Credit, Role
from .imagery.sentinel import Offset
from .inference.devices import Device
from .inference.model_file import ModelSettings, Scaling
from .pipeline import Result, detect_buildings, estimate_population, people_in
from .population.settings import Method, Settings
from .report.districts import district_reports
from .request import DetectionRequest, Request
from .runtime.errors import HearthError
