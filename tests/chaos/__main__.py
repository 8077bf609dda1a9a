import argparse
import sys

from tests import chaos
from tests.chaos.run import run_chaos
from tests.support.postgres import postgres_programs

parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=chaos.__doc__)
parser.add_argument("--moves", type=int, default=50_000)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--tables", type=int, default=24, help="games played at once")
parser.add_argument("--seed", default="0", help="decides the deals, the moves and the faults")
parser.add_argument("--sqlite", action="store_true", help="one server on SQLite")
parser.add_argument("--careless", action="store_true", help="servers that ack before the commit")
parser.add_argument("--upgrade-from", metavar="COMMIT", help="the release of the first tenth")
arguments = parser.parse_args()
if not (arguments.sqlite or postgres_programs()):
    sys.exit("Install PostgreSQL (initdb and pg_ctl), or pass --sqlite.")


def show_progress(kills, moves):
    end = "\r" if sys.stderr.isatty() else "\n"
    print(f"{kills} of {arguments.kills} kills, {moves} moves", end=end, file=sys.stderr)


report = run_chaos(**vars(arguments), progress=show_progress)
print(file=sys.stderr)
for name, value in (vars(report) | {"refused": len(report.refused)}).items():
    if name != "evidence":
        print(f"{name.replace('_', ' '):16} {value}")
for refusal in report.refused[:5]:
    print(f"refused: {refusal}")
sys.exit(0 if report.is_clean else 1)
