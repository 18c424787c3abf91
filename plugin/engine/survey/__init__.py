"""Drawing plots for a survey, and estimating from what was counted on them."""
