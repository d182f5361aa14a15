"""`make fuzz-parsers TARGETS="dates sip" SECONDS_EACH=300`: atheris on each parser in turn."""

import argparse
import hashlib
import io
import os
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
from contextlib import redirect_stderr
from multiprocessing import get_context
from pathlib import Path

import atheris

from tests.fuzz.target import TARGETS

_TRACED = ["agent", "campaigns", "config", "inference", "knowledge", "language", "privacy", "telephony"]
_TRACED += ["aiortp", "aiosipua", "simpleeval"]
_SLOW_S = 3  # of CPU, for one input
_HUNG_S, _MOST_MEGABYTES = 120, 2000
_REPEATS_ONE_IN = 150


def _fuzz(name, seconds, folder):
    """It goes on after a finding, and keeps the shortest input for each place at which one is made."""
    target, chance, runs = TARGETS[name], random.Random(), 0
    (corpus := folder / "corpus").mkdir(parents=True)
    os.dup2(os.open(folder / "log", os.O_WRONLY | os.O_CREAT), sys.stderr.fileno())
    for at, seed in enumerate(seeds := target.corpus()):
        (corpus / str(at)).write_bytes(seed)
    target.check(seeds[0])  # so that loading is not timed
    words = sorted({word for seed in seeds for word in re.findall(rb"\S{2,30}\s?", seed)})
    ends_at = time.process_time() + seconds

    def mutate(data, most, _seed):
        """Coverage cannot see into a table or a pattern, so whole words and long repeats are put in too."""
        at = chance.randint(0, len(data))
        if chance.randrange(_REPEATS_ONE_IN) == 0 and (
            piece := data[at : at + chance.choice((1, 2, 3, 5, 9))]
        ):
            return (data[:at] + piece * ((target.longest - len(data)) // len(piece)) + data[at:])[:most]
        if words and chance.random() < 0.4:
            at = data.rfind(b" ", 0, at) + 1
            return (data[:at] + chance.choice(words) + data[at + chance.choice((0, 0, 8)) :])[:most]
        return atheris.Mutate(data, min(most, len(data) + 200))

    def check(data):
        nonlocal runs
        runs, began = runs + 1, time.process_time()
        try:
            target.check(data)
            assert time.process_time() - began < _SLOW_S, f"it took {time.process_time() - began:.0f} s"
        except Exception as error:  # noqa: BLE001 - each is a finding
            place = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)[-2:]]
            kept = folder / f"finding-{hashlib.sha256(repr((type(error), place)).encode()).hexdigest()[:8]}"
            if not kept.exists() or len(data) < kept.stat().st_size:
                kept.write_bytes(data)
                kept.with_suffix(".txt").write_text(traceback.format_exc(-6))
        if time.process_time() > ends_at:
            print(f"\n{runs}", file=sys.stderr, flush=True)
            os._exit(0)

    limits = [f"-max_len={target.longest}", f"-timeout={_HUNG_S}", f"-rss_limit_mb={_MOST_MEGABYTES}"]
    options = [*limits, "-len_control=0", f"-artifact_prefix={folder}/finding-", str(corpus)]
    atheris.Setup([sys.argv[0], *options], check, custom_mutator=mutate)
    atheris.Fuzz()


def _report(name, folder, process):
    """Whether it found nothing."""
    process.join()
    findings = sorted(path for path in folder.glob("finding-*") if not path.suffix)
    log = folder / "log"
    ending = (
        f"it crashed or hung: see {log}"
        if process.exitcode
        else f"{log.read_text(errors='replace').split()[-1]} inputs"
    )
    print(f"{name}: {ending}, {len(findings)} findings", *findings, sep="\n  ", flush=True)
    return not (process.exitcode or findings)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz")
    parser.add_argument("targets", nargs="*", help="by default, all")
    parser.add_argument("--seconds", type=int, default=25, help="of CPU, for each")
    options = parser.parse_args()
    with redirect_stderr(io.StringIO()), atheris.instrument_imports(include=_TRACED):  # it names each module
        from tests.fuzz import files, wires, words  # noqa: F401 - they add themselves
    if not set(names := options.targets or list(TARGETS)) <= TARGETS.keys():
        parser.error(f"the targets are {', '.join(TARGETS)}")
    folder, cores, clean = Path(tempfile.mkdtemp(prefix="fuzz-")), os.cpu_count(), []
    for first in range(0, len(names), cores):
        started = {}
        for name in names[first : first + cores]:
            started[name] = get_context("fork").Process(
                target=_fuzz, args=(name, options.seconds, folder / name)
            )
            started[name].start()
        clean += [_report(name, folder / name, process) for name, process in started.items()]
    if not all(clean):
        sys.exit("Each finding is an input, with its traceback beside it. Mend it, and keep it as a test.")
    shutil.rmtree(folder)


main()
