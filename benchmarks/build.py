"""A full build against bare WeasyPrint rendering the same HTML, one document after another."""

from tempfile import TemporaryDirectory

from benchmarks.bare import whole_book
from benchmarks.common import JORUNE, finish, make_book, report, run


def main():
    with TemporaryDirectory() as folder:
        books = {count: make_book(f"{folder}/{count}", count) for count in (30, 100, 1000)}
        cold = {count: run([*JORUNE, "build", book]) for count, book in books.items()}
        again, _ = run([*JORUNE, "build", books[100]])
        bare = whole_book(books[100])
    each = {count: seconds / count for count, (seconds, _) in cold.items()}
    detail = f"{cold[100][0]:.1f} s, {bare:.1f} s"
    report("cold build / bare WeasyPrint", cold[100][0] / bare, most=0.8, detail=detail)
    report("rebuild / cold build", again / cold[100][0], most=0.05, detail=f"{again:.2f} s")
    detail = ", ".join(f"{seconds:.2f} s each at {count}" for count, seconds in each.items())
    report("time per creature, 1,000 / 30", each[1000] / each[30], most=1.3, detail=detail)
    report("megabytes in any one process", cold[1000][1], most=1000)
    finish()


if __name__ == "__main__":
    main()
