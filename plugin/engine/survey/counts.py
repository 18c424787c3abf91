"""A survey as the main job takes it. It holds counts by area, and no household's position."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..census.census import Census
from .weighting import Sampling


@dataclass(frozen=True)
class Survey(Census):
    """Surveyed areas and their people. An area that was not visited has NaN."""

    sampling: Sampling | None = None  # if the areas are plots that were drawn by chance
    imputed: NDArray[np.floating] | float = 0.0  # of the people, those supposed for households that gave no size
    households: NDArray[np.floating] | float = np.nan  # where they were listed
    is_unreachable: NDArray[np.bool_] | np.bool_ = np.False_  # by the word of a team
    submissions: dict[str, int] = field(default_factory=dict)  # how many of each kind, by `stored` text

    @classmethod
    def of(cls, counted: Census) -> Survey:
        """Any counted areas."""
        return counted if isinstance(counted, cls) else cls(**vars(counted))

    @property
    def is_counted(self) -> NDArray[np.bool_]:
        """The areas that have a count."""
        return ~np.isnan(self.counts)

    @property
    def weights(self) -> NDArray[np.floating]:
        """How many areas each stands for, itself among them. Without a design, all that were counted weigh alike."""
        return self.sampling.weights(self.is_counted) if self.sampling else self.is_counted.astype(float)

    @property
    def household_size(self) -> float | None:
        """The mean by those weights, if any households were listed."""
        weights = self.weights * ~np.isnan(self.households)
        households = (weights * np.nan_to_num(self.households)).sum()
        return float(weights @ np.nan_to_num(self.counts) / households) if households else None

    def mean_shares(self) -> dict[str, float]:
        """Each sex and age group's share of the people, by those weights."""
        shares = {}
        for name, people in self.groups.items():
            known = ~np.isnan(people) & (self.counts > 0)
            shares[name] = float(self.weights[known] @ people[known] / (self.weights[known] @ self.counts[known]))
        return shares
