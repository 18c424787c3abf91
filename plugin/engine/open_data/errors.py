"""The ways in which asking a service can fail."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..runtime.errors import HearthError
from ..runtime.language import tr


class ServiceError(HearthError):
    """A service that cannot be reached, or whose reply cannot be used."""


class NothingThereError(ServiceError):
    """A service that works, and has nothing for the area."""


class MissingError(ServiceError):
    """An address at which the server has nothing."""


class PassingError(ServiceError):
    """A fault that may pass: a lost connection or a busy server. `wait_s` is how long the server asks to be left."""

    def __init__(self, message: str, wait_s: float = 0) -> None:
        super().__init__(message)
        self.wait_s = wait_s


def unreadable_reply(service: str) -> ServiceError:
    """The error for a reply that is not what the service is known to send."""
    return ServiceError(
        tr(
            "The reply from {service} is not in the form that Hearth knows. If this network has a sign-in page, sign "
            "in. Else the service may have moved: check it under 'Addresses'.",
            service=service,
        )
    )


@contextmanager
def reading_reply(service: str) -> Iterator[None]:
    """Where a reply is taken apart, whatever is missing from it or of the wrong type becomes `unreadable_reply`."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise unreadable_reply(service) from error
