"""What settlements and work areas take unless told otherwise. Forms read these, so nothing here may need scipy."""

GAP_M = 200  # the distance between houses at which the Nordic countries' statistics end a settlement
NAME_REACH_M = 500  # a judgement: a gazetteer's point often lies beside its village
TARGET_PEOPLE = 1000  # a judgement: a few days' work for one team
WALK_M = 4000  # about an hour on foot
