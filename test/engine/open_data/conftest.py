import pytest

from hearth.test.systems.without_qgis import HAS_QGIS


@pytest.fixture(autouse=True)
def through_qgis(request):
    """The engine's requests are sent by QGIS here too, since how Qt reports a cut or a refusal is half the matter."""
    if HAS_QGIS:
        request.getfixturevalue("qgis_running")
