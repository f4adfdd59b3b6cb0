"""Times each feature through each interface, at a usual size and at ten times that.

python -m tests.benchmarks.features [--shops FOLDER] [--audits] [--scales 1 10]
"""

import argparse
from pathlib import Path

from tests.benchmarks.features.audit_features import time_audits
from tests.benchmarks.features.shop_features import time_shops
from tests.benchmarks.features.stopwatch import Stopwatch
from tests.benchmarks.measuring import empty_store


def measure(scale, options):
    seconds = {}
    if options.shops:
        with empty_store() as folder:
            time_shops(watch := Stopwatch(folder), options.shops.absolute(), scale)
        seconds |= watch.seconds
    if options.audits:
        with empty_store() as folder:
            time_audits(watch := Stopwatch(folder), scale)
        seconds |= watch.seconds
    return seconds


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--shops", type=Path, metavar="FOLDER", help="saved shops, as docs/accuracy.md describes them")
parser.add_argument("--audits", action="store_true")
parser.add_argument("--scales", type=int, nargs="+", default=[1, 10])
options = parser.parse_args()
if not (options.shops or options.audits):
    parser.error("give --shops, --audits or both")
columns = [measure(scale, options) for scale in options.scales]
print("| Interface | Step |", *(f"ms at {scale}x |" for scale in options.scales), "Ratio |")
print("|---" * (len(columns) + 3) + "|")
for key in sorted(columns[0], key=lambda key: key[0]):
    times = [column[key] for column in columns]
    print("| {} | {} |".format(*key), *(f"{1000 * each:,.0f} |" for each in times), f"{times[-1] / times[0]:.1f} |")
