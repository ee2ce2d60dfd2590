"""Making products side by side, and writing them only when all have been made."""

from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from jorune.diagnostics import Refusal, Report
from jorune.odds.ratings import prospects, yardsticks
from jorune.publish.build import workers
from jorune.publish.build.record import Ledger, fingerprint
from jorune.publish.edition import Edition
from jorune.publish.products.registry import PRODUCTS, Made, make

# Told a stage's name, how much of it is done, and of how much.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Output:
    path: Path
    summary: str
    rebuilt: bool


def with_odds(edition: Edition, *, crowds: bool = False) -> Edition:
    """Work out the odds in this process."""
    book = edition.book
    odds = {id: prospects(c, yardsticks(book), crowds=crowds) for id, c in book.creatures.items()}
    return replace(edition, odds=odds)


def _make_all(edition: Edition, names: list[str], progress: Progress) -> dict[str, Made]:
    needs, creatures = {PRODUCTS[name].odds for name in names}, edition.book.creatures
    pool = workers.pool(workers.cores())
    try:
        if needs != {"none"}:
            work = partial(prospects, characters=yardsticks(edition.book), crowds="crowds" in needs)
            odds = {}
            for name, found in zip(creatures, pool.map(work, creatures.values()), strict=True):
                odds[name] = found
                progress("Odds", len(odds), len(creatures))
            edition = replace(edition, odds=odds)
        jobs = {pool.submit(make, name, edition): name for name in names}
        progress("Pages", 0, len(jobs))
        for done, job in enumerate(as_completed(jobs), 1):
            job.result()
            progress("Pages", done, len(jobs))
        return {name: job.result() for job, name in jobs.items()}
    except BrokenProcessPool:
        raise Refusal(
            "the build was stopped, most likely for lack of memory, and nothing was written; "
            "try fewer products with --only, or fewer creatures with --creatures"
        ) from None
    finally:
        workers.stop(pool)


def build(
    edition: Edition, names: Sequence[str], out: Path, progress: Progress, *, overwrite: bool
) -> tuple[list[Output], Report]:
    ledger, inputs = Ledger(out), fingerprint(edition)
    names = [name for name in PRODUCTS if name in names]
    due = [name for name in names if not ledger.is_current(name, inputs)]
    if due:
        ledger.write(_make_all(edition, due, progress), inputs, overwrite=overwrite)
    records = {name: ledger.records[name] for name in names}
    outputs = [
        Output(out / next(iter(record.files)), record.summary, name in due)
        for name, record in records.items()
    ]
    cautions = (caution for record in records.values() for caution in record.cautions)
    return outputs, Report(caution.placed_in(edition.book) for caution in cautions)
