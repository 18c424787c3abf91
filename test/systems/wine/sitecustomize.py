"""Read by Windows Python as it starts under wine."""

import _winapi
import sys
import time
from functools import partial

TICKS_A_SECOND = 64

sys.modules["_wmi"] = None  # `platform` asks it for the system's version, which wine 8 cannot answer
del _winapi.CopyFile2  # which wine 8 lacks; shutil then copies by reading
# Windows's clock ticks coarsely. Dask waits until it has seen one tick last, which on wine's clock is for ever.
time.time = partial(lambda fine: int(fine() * TICKS_A_SECOND) / TICKS_A_SECOND, time.time)
