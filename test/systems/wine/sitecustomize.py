"""Read by Windows Python as it starts under wine."""

import sys

sys.modules["_wmi"] = None  # `platform` asks it for the system's version, which crashes wine 8
