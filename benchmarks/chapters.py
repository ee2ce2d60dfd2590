"""How the time for a chapter grows with what is in it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import JORUNE, best_runs, finish, report, run

SENTENCE = "The causeway is nine miles long, and dry for six hours of the day. " * 5


def book_of(folder, name, text):
    (book := Path(folder, name)).mkdir()
    (book / "book.yaml").write_text("title: Growth\ncontents: [chapter.md]\n")
    (book / "chapter.md").write_text(f"# Chapter\n\n{text}")
    return book


def main():
    texts = {
        "headings with a link each": (3000, lambda n: f"## H{n}\n\n[a](#h{n})\n\n"),
        "comments": (20_000, lambda n: "<!-- a --> "),
    }
    with TemporaryDirectory() as folder:
        for what, (count, one) in texts.items():
            books = [
                book_of(folder, f"{n}", "".join(map(one, range(n)))) for n in (count, count // 10)
            ]
            (many, _), (few, _) = best_runs(*([*JORUNE, "validate", x] for x in books), repeat=3)
            report(
                f"{count:,} {what} / a tenth of them", many / few, most=10, detail=f"{many:.2f} s"
            )
        seconds = []
        for name, note in (
            ("noted", "^[A short note, number {}.]"),
            ("plain", " A short note, number {}."),
        ):
            book = book_of(
                folder, name, "".join(f"{SENTENCE}{note.format(n)}\n\n" for n in range(150))
            )
            seconds.append(run([*JORUNE, "build", book, "--only", "bestiary"])[0])
    report("150 footnotes / none", seconds[0] / seconds[1], most=4, detail=f"{seconds[0]:.1f} s")
    finish()


if __name__ == "__main__":
    main()
