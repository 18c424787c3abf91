"""How far the estimates lie from true counts."""
