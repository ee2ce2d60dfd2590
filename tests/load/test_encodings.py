"""Bytes as text: what is read, what is read with a warning, and what is refused."""

import pytest

from jorune.diagnostics import BookError
from jorune.load.source import decode
from jorune.rewrite.values import saved_like

TEXT = "name: Bête “noire” – 3½\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", [TEXT, "", "a", '<?xml version="1.0" encoding="koi8-r"?>é'])
def test_unicode_is_read_with_no_doubt(encoding, text):
    source = decode("f", f"\ufeff{text}".encode(encoding))
    assert (source.text, source.doubts) == (text, ())
    assert decode("f", text.encode()).text == text


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"])
def test_an_empty_file_is_read_in_silence_and_can_be_written_in(content, caplog):
    assert (decode("f", content).text, caplog.messages) == ("", [])
    assert decode("f", saved_like(content, TEXT)).text == TEXT


@pytest.mark.parametrize("text", [TEXT, '<meta charset="koi8-r">é'])
def test_windows_1252_is_read_and_named(text):
    source = decode("f", text.encode("cp1252"))
    assert source.text == text and "Windows-1252" in source.doubts[0].problem


@pytest.mark.parametrize(
    "content",
    ["名前：ネズミ、".encode("shift-jis"), "Ťuk".encode("cp1250"), TEXT.encode("utf-16-le")],
)
def test_any_other_is_refused_and_never_guessed(content, capfd):
    with pytest.raises(BookError, match="save the file again as UTF-8"):
        decode("f", content)
    assert capfd.readouterr().err == ""
