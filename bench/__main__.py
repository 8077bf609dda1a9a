"""`make bench`, or some of it: `make bench ARGS="paced crowd --repeats 1 --no-peer"`."""

import argparse
import os
import platform
import signal
import sys
import traceback
from dataclasses import fields
from pathlib import Path
from time import monotonic

from bench.figures import HEADING
from bench.rows import ROWS
from bench.scale import Scale

parser = argparse.ArgumentParser("make bench", description="Measures Troyes beside boardgame.io.")
parser.add_argument("rows", nargs="*", help=f"any of: {', '.join(ROWS)}; without one, all")
parser.add_argument("--no-peer", dest="peer", action="store_false", help="measure Troyes alone")
parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare some rows with it")
for field in fields(Scale):
    if field.type is not bool and field.name != "against":
        flag = f"--{field.name.replace('_', '-')}"
        parser.add_argument(flag, type=int, default=field.default, help="default: %(default)s")
options = vars(parser.parse_args())
rows = options.pop("rows") or list(ROWS)
if unknown := [row for row in rows if row not in ROWS]:
    parser.error(f"There is no row “{unknown[0]}”. Choose from {', '.join(ROWS)}.")
if min(value for name, value in options.items() if name not in ("peer", "against")) < 1:
    parser.error("Every number is 1 or more.")
if options["against"] and not (options["against"] / "app" / "cli").is_dir():
    parser.error(f"{options['against']} is not a checkout of Troyes.")

signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
scale = Scale(**options)
processor = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0]
print(
    f"{os.cpu_count()} cores{processor.strip()}; Python {platform.python_version()};"
    f" load {os.getloadavg()[0]:.1f}. Medians of {scale.repeats} runs (least–most).\n"
)
print(HEADING)
took, failed = [], []
for row in rows:
    began = monotonic()
    try:
        for figure in ROWS[row](scale):
            print(figure, flush=True)
    except Exception:  # the other rows are still worth having
        traceback.print_exc()
        failed.append(row)
    took.append(f"{row} {monotonic() - began:.0f} s")
print(f"\nTook: {', '.join(took)}.", file=sys.stderr)
if failed:
    sys.exit(f"These rows failed: {', '.join(failed)}.")
