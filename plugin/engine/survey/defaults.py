"""A survey's defaults and limits, apart from the code that needs scipy."""

PLOTS = 40
MOST_PLOTS = 2000  # with as many spares, they still fit one field pack
BUILDINGS_A_PLOT = 50  # at five minutes a household, about four hours
SPARE_SHARE = 0.25
FEWEST_PLOTS = 5
# How much plots of one kind differ in their people for the same buildings, as a coefficient of variation.
VARIATION = 0.6  # chosen while watching the simulated surveys
CAMP_VARIATION = 0.3  # a judgement
