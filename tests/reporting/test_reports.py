"""Stats as text and Markdown, and users' text kept inert in both."""

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from shipgen.compiler.build import compile_file
from shipgen.reporting.markdown import escape_markdown
from shipgen.reporting.stats import stats_markdown, stats_text
from tests.support import FRIGATE, ROOT, run, write

PIECES = [*"\\`*_[]()<>#!|~&@:-+1. \na", "&amp;", "<b>", "http://a.example", "www.a.example", "@all", "#12", "```"]


def test_stats_show_their_working(snapshot):
    verdict = compile_file(ROOT / "builds" / "axiom" / "seraphim.yaml").verdict
    assert "240 = 180 + 2 × 30" in stats_text(verdict, 80)
    assert stats_markdown(verdict) == snapshot


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join))
def test_escaped_markdown_reads_back_as_the_same_plain_text(text):
    markdown = escape_markdown(text)
    _, inline, _ = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(f"x {markdown} x")
    assert {token.type for token in inline.children} == {"text"}
    assert "".join(token.content for token in inline.children).replace("\u200b", "") == f"x {text} x".replace("\n", " ")
    assert not any(live in markdown for live in ("@all", "#12", "://", "www."))


def test_a_build_cannot_steer_the_terminal(folder):
    write("builds/\x1b[2J.yaml", FRIGATE.replace("Wren", r'"\e[31m\u202e[red]"') + r'armor: "\e]0;x\a"')
    for command in (["check"], ["stats"], ["stats", "--format", "markdown"], ["build", "--format", "html"]):
        output = run(*command).output
        assert "\\x1b" in output
        assert not {"\x1b", "\x07", "\u202e"} & set(output)
