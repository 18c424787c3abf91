import pytest


@pytest.fixture(autouse=True)
def through_qgis(qgis_running):
    """The engine's requests are sent by QGIS here too, since how Qt reports a cut or a refusal is half the matter."""
