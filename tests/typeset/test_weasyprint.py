"""WeasyPrint as we load it: its libraries, its fonts, its warnings and our patches to it."""

import re
import sys
from textwrap import dedent

import pytest

from jorune.typeset.weasy import patches
from jorune.typeset.weasy.loading import library_folders
from tests.publish.pages import fonts_of
from tests.publish.printed import build
from tests.support import RAT, SVG, make_book, run, text_of, with_modules_from


def test_without_pango_a_build_gives_the_real_error_and_how_to_get_it(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('wrong architecture')")
    book, env = make_book(tmp_path / "book"), with_modules_from(tmp_path)
    err = run("build", book, "--only=screen", status=2, env=env).err
    for words in "wrong architecture", "pixi", "DYLD_FALLBACK", "ucrt-x86_64-pango", "_DLL_":
        assert words in err
    run("validate", book, env=env)


@pytest.mark.parametrize(
    ("platform", "variable", "folders"),
    [
        ("darwin", "DYLD_FALLBACK_LIBRARY_PATH", ["P/lib", "/opt/homebrew/lib", "/usr/local/lib"]),
        ("win32", "WEASYPRINT_DLL_DIRECTORIES", [r"P\Library\bin", r"C:\msys64\ucrt64\bin"]),
    ],
)
def test_the_usual_places(platform, variable, folders):
    name, found = library_folders(platform, "P")
    assert (name, found[: len(folders)]) == (variable, folders)


def test_a_missing_harfbuzz_subset_is_said_once_and_blames_no_file(tmp_path):
    hide = (
        "import cffi\n"
        "real = cffi.FFI.dlopen\n"
        "def dlopen(self, name, *more):\n"
        "    return real(self, 'none' if 'subset' in str(name) else name, *more)\n"
        "cffi.FFI.dlopen = dlopen\n"
    )
    (tmp_path / "sitecustomize.py").write_text(hide)
    env = with_modules_from(tmp_path)
    err = run("build", make_book(tmp_path / "book"), "--only", "screen,handouts", env=env).err
    assert re.findall(r"warning\[(.*)]", err) == ["missing-library"]
    assert "harfbuzz" in err and "book.yaml" not in err


def test_a_warning_from_the_layout_points_at_its_own_line(tmp_path):
    files = {"templates/screen/style.css.j2": "\n\np { colour: red }"}
    err = build(make_book(tmp_path, files), "--only", "screen").err
    assert "style.css.j2:3" in err and "book.yaml" not in err


def test_no_font_of_the_machines_is_ever_used(tmp_path):
    label = '<text y="2" font-size="1" font-family="DejaVu Sans, Arial">Label</text>'
    rat = RAT + "image: rat.svg\ndescription: |\n  - one\n    - two\n      - three\n\n  `code`\n"
    book = make_book(tmp_path, {"creatures/rat.yaml": rat, "rat.svg": SVG.format(label)})
    assert build(book, "--only", "bestiary").err == ""
    assert all("book-" in font for font in fonts_of(book / "build/bestiary.pdf"))
    assert "Label" in text_of(book / "build/bestiary.pdf")


def test_a_weasyprint_that_lacks_a_patched_line_stops_the_build(tmp_path):
    hook = (
        "import inspect\n"
        "real = inspect.getsource\n"
        "inspect.getsource = lambda one: real(one).replace('height += add_height', 'pass')\n"
    )
    (tmp_path / "sitecustomize.py").write_text(hook)
    book, env = make_book(tmp_path / "book"), with_modules_from(tmp_path)
    err = run("build", book, "--only=screen", env=env, status=2).err
    assert "columns_layout" in err and "weasyprint==70.0" in err
    assert not (book / "build/screen.pdf").exists()


def in_a_process(script):
    """WeasyPrint is kept out of the tests' own process, whose browser needs the machine's fonts."""
    loading = "from jorune.typeset.weasy import loading, patches\n"
    return run("-c", loading + dedent(script), command=[sys.executable]).json


def test_a_patched_function_keeps_its_file_and_lines():
    script = """
        import json, linecache
        loading.load_weasyprint()
        codes = [function.__code__ for function in patches.patches()]
        print(json.dumps([linecache.getline(x.co_filename, x.co_firstlineno) for x in codes]))
    """
    names = [re.match(r"def (\w+)", line)[1] for line in in_a_process(script)]
    assert names == ["columns_layout", "split_first_line", "size"]


# Each gives a figure that its patch must lower: a count of faults, or of the work done.
FAULTS = """
    import builtins, json, re, sys
    {switch}
    weasyprint = loading.load_weasyprint()
    from jorune.load.fonts import shipped_faces
    from weasyprint.layout import block
    from weasyprint.text.fonts import FontConfiguration

    def pages(body, height=900):
        file = shipped_faces()[0].file.as_uri()
        face = f"@font-face {{{{ font-family: f; src: url({{file}}) }}}}"
        page = f"@page {{{{ size: 300px {{height}}px; margin: 0 }}}}"
        style = "* {{ margin: 0; font: 8px/10px f }} div {{ columns: 2 }}"
        html = weasyprint.HTML(string=f"<style>{{face}}{{page}}{{style}}</style>{{body}}")
        return html.render(font_config=FontConfiguration())

    def lines(document):
        boxes = (box for page in document.pages for box in page._page_box.descendants())
        return [box for box in boxes if type(box).__name__ == "LineBox"]

    def words(box):
        return "".join(getattr(one, "text", "") for one in box.descendants())

    def calls(module, name, work):
        real, made = getattr(module, name), []
        setattr(module, name, lambda *args, **keys: made.append(1) or real(*args, **keys))
        work()
        setattr(module, name, real)
        return len(made)

    def COLUMNS():
        body = '<p style="padding: 3px">x<br>x<br>x</p>' * 9 + "<p>" + "x<br>" * 9
        return calls(block, "block_container_layout", lambda: pages(f"<div>{{body}}</div>"))

    def EMPTY_COLUMNS():
        tall = f'<p style="break-inside: avoid">{{"y<br>" * 19}}</p>'
        body = f'<h1 style="height: 25px">T</h1><div><p>First<br>x</p>{{tall}}</div>'
        return int("First" not in words(pages(body, 200).pages[0]._page_box))

    def LINE_BREAKS():
        text = "Go on by the long road to the old mill at <b>dusk</b>."
        body = "".join(f'<p style="width: {{n / 2}}px">{{text}}</p>' for n in range(240, 340))
        return sum(words(line).strip() == "Go" for line in lines(pages(body)))

    def SVG_NUMBERS():
        svg = f'<svg viewBox="0 0 9 9"><path d="M0 0{{" L1 2 L3 1" * 200}}"/></svg>'
        document = pages(svg)
        return calls(builtins, "__import__", document.write_pdf)

    print(json.dumps([globals()[name]() for name in {names}]))
"""


def test_each_patch_is_needed():
    names = [name for name in vars(patches) if name.isupper()]
    with_all = in_a_process(FAULTS.format(names=names, switch=""))
    for name, patched in zip(names, with_all, strict=True):
        (plain,) = in_a_process(FAULTS.format(names=[name], switch=f"patches.{name}.clear()"))
        assert plain > 0 and patched <= plain * 0.8, name


@pytest.mark.parametrize("own", [{}, {"templates/bestiary/style.css.j2": "p { color: red }"}])
def test_a_crash_in_the_layout_names_the_part_and_the_books_own_templates(tmp_path, own):
    hook = (
        "from jorune.typeset.compose import galley\n"
        "real = galley.Galley.lay_page\n"
        "def lay_page(self, *args):\n"
        "    assert 'Quicksand' not in ''.join(self.tree.document.itertext())\n"
        "    return real(self, *args)\n"
        "galley.Galley.lay_page = lay_page\n"
    )
    (tmp_path / "sitecustomize.py").write_text(hook)
    files = own | {"a.md": "# The Shore\nFirm.", "b.md": "# The Bog\nQuicksand."}
    book = make_book(tmp_path / "book", files, "contents: [a.md, b.md]")
    err = run("build", book, "--only=bestiary", env=with_modules_from(tmp_path), status=1).err
    assert "`The Bog` in the bestiary could not be laid out (AssertionError)" in err
    assert "b.md:1" in err and ("style.css.j2" in err) == bool(own)


def test_a_font_that_did_not_load_is_reported(tmp_path):
    """As on Windows, the fonts' folder is registered in one encoding and matched in another."""
    patch = (
        "import sys, os\n"
        "if '--multiprocessing-fork' in sys.argv:\n"
        "    import weasyprint.text.fonts as fonts\n"
        "    real = fonts.tostring\n"
        "    fonts.tostring = lambda *a, **k: real(*a, **k).replace(b'weasyprint-', b'other-')\n"
    )
    book = make_book(tmp_path, {"creatures/rat.yaml": RAT, "site/sitecustomize.py": patch})
    ran = run("build", book, "--only", "screen", env=with_modules_from(book / "site"))
    assert "warning[unloaded-font]" in ran.err and "TEMP" in ran.err
