"""The three questions of the Inputs tab: their answers, what each answer shows, and what is suggested."""
