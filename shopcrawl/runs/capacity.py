"""How much work one process and one node take."""

SHOPS_AT_ONCE = 48
