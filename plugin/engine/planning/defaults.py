"""What settlements and work areas take unless told otherwise. Forms read these, so nothing here may need scipy."""

import math

GAP_M = 200  # the distance between houses at which the Nordic countries' statistics end a settlement
NAME_REACH_M = 500  # a judgement: a gazetteer's point often lies beside its village
TARGET_PEOPLE = 1000  # a judgement: a few days' work for one team
WALK_M = 4000  # about an hour on foot
# About the most that such a walk takes in at 300 people a km², the least density of an urban cluster.
PEOPLE_IN_A_WALK = 2000


def walk_for(target: float) -> float:
    """The longest walk across an area. It grows with a large target, which else only towns could reach."""
    return round(WALK_M * math.sqrt(max(target / PEOPLE_IN_A_WALK, 1)), -2)
