"""Faults that a user can act on. Each message names the input, the cause and the way out."""


class HearthError(Exception):
    pass


class ImageryError(HearthError):
    pass


class ZoneError(HearthError):
    pass


class GridError(HearthError):
    pass


class ModelError(HearthError):
    pass


class DeviceError(HearthError):
    pass


class MissingPackageError(HearthError):
    pass


class OutputError(HearthError):
    pass


class CancelledError(HearthError):
    pass
