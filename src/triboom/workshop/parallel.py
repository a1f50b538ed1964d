"""Spreads long work over every core, and shows how far it has got."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool

lazy from rich.console import Console
lazy from rich.progress import Progress


def on_every_core[Job, Result](
    work: Callable[[Job], Result], jobs: Sequence[Job], doing: str
) -> Iterator[Result]:
    """The results in order. `work` must be a module's function, or a partial of one."""
    if len(jobs) < 2:
        yield from map(work, jobs)
        return
    # Ctrl+C is the parent's to handle; leaving the pool ends the workers.
    quiet = (signal.SIGINT, signal.SIG_IGN)
    with Pool(min(len(jobs), os.process_cpu_count() or 1), signal.signal, quiet) as pool:
        results = pool.imap(work, jobs)
        if sys.stderr.isatty():
            shown = Progress(
                console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
            )
            with shown:
                yield from shown.track(results, len(jobs), description=doing)
        else:
            yield from results
