"""How many shops one run scrapes at once."""

SHOPS_AT_ONCE = 16
# A run that is large may still have this many, since its size may come from pages that it has long finished.
SHOPS_IN_A_LARGE_RUN = 32
# While sites are slow, and the CPU and memory are free.
MOST_SHOPS_AT_ONCE = 160
# While the machine is short of memory.
FEWEST_SHOPS_AT_ONCE = 4
