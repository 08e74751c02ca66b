"""The manual's links lead somewhere, and its examples run.

A page's `sh`, `console` and `python` blocks run in order, in one folder. A block of any language
that begins with `# name.ext` is saved under that name. A command succeeds, unless its comment
says `exits with 1`. What the examples take for granted is in support/examples.py.
"""

import ast
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from support import examples
from support.provider import Provider
from typer.main import get_command

from toolsift.cli import app
from toolsift.storage import cache_dir
from toolsift.suite.config import locate

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w-]+\.\w+)\n")
UV_RUN = re.compile(r"^uv run (--(extra|group|with) \S+ |--\S+ )*")
# These need the 3B model or a client, install packages, or are long jobs. They are only checked.
NOT_RUN = re.compile(
    r"--(agent|assistant) local|LocalModel|toolsift (study protocol|serve)"
    r"|\b(pip|venv|pytest)\b|(benchmarks|training)/"
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def small_suites(tmp_path_factory, dev):
    folder = tmp_path_factory.mktemp("suites")
    examples.write_suites(folder, dev)
    return folder


@pytest.fixture
def run_page(cli, dev, small_suites, monkeypatch, tmp_path):
    """The real `heldout` is out of reach here, whether it is named or is the default."""
    monkeypatch.setattr("toolsift.suite.config.BUILT_IN", small_suites)
    examples.write_files(tmp_path, dev)
    (tmp_path / "cache").mkdir()
    for shared in ("encoders", "vectors"):
        (tmp_path / "cache" / shared).symlink_to(cache_dir(shared).resolve())
    monkeypatch.setenv("TOOLSIFT_CACHE", str(tmp_path / "cache"))

    def run_line(line):
        line = re.sub(r"--base-url \S+", f"--base-url {provider.url}", line)
        if NOT_RUN.search(line):
            check_line(line)
        elif line.startswith("toolsift "):
            finished = cli(*shlex.split(line, comments=True)[1:])
            assert finished.code == ("exits with 1" in line), (line, finished.err)
            assert "error:" not in finished.err, line
        else:
            assert not re.search("toolsift|python", line), "another process could reach heldout"
            subprocess.run(line, shell=True, check=True)

    def run(text, names):
        for language, block in BLOCK.findall(text):
            if file := FILE_NAME.match(block):
                (tmp_path / file[1]).write_text(block, encoding="utf-8")
            elif language == "python":
                exec(imports_of(block) if NOT_RUN.search(block) else block, names)
            for line in command_lines(language, block):
                run_line(line)

    with Provider() as provider:
        provider.intercept = lambda body: (200, examples.DONE, {})
        for name in ("OPENAI", "ANTHROPIC"):
            monkeypatch.setenv(f"{name}_API_KEY", "example")
            monkeypatch.setenv(f"{name}_BASE_URL", provider.url)
        yield run


def command_lines(language, block):
    pattern = {"sh": r"^([^#\n].*)", "console": r"^\$ (.*)"}.get(language)
    lines = re.findall(pattern, block.replace("\\\n", " "), re.MULTILINE) if pattern else []
    return [UV_RUN.sub("", line) for line in lines]


def imports_of(block):
    statements = ast.parse(block).body
    return "\n".join(ast.unparse(s) for s in statements if isinstance(s, ast.ImportFrom))


def find_command(words):
    command = get_command(app)
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        command, words = command.commands[words[0]], words[1:]
    return command, words


def check_line(line):
    """toolsift's arguments parse, and a script of the project's exists."""
    program, *words = shlex.split(line, comments=True)
    if program == "toolsift":
        command, arguments = find_command(words)
        command.make_context(command.name, arguments)
    for script in re.findall(r"(?:benchmarks|training)/\S+\.py", line):
        assert (ROOT / script).is_file(), script


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@each_page
def test_commands_and_options_named_in_prose_exist(page):
    for mention in re.findall(r"`toolsift ([^`]+)`", page.read_text("utf-8")):
        command, words = find_command(mention.split())
        known = {name for option in command.params for name in option.opts + option.secondary_opts}
        assert {word for word in words if word.startswith("-")} <= {*known, "--help"}, mention


@each_page
def test_a_pages_examples_run_in_order(run_page, page):
    run_page(page.read_text("utf-8"), examples.names_for(page.name))


@pytest.mark.parametrize("page", ["README.md", "docs/router.md"])
def test_the_routers_first_example_finds_the_refund(run_page, capsys, page):
    blocks = BLOCK.finditer((ROOT / page).read_text("utf-8"))
    run_page(next(block[0] for block in blocks if block[1] == "python"), {})
    assert "billing.refund_payment" in capsys.readouterr().out.split()


def test_heldout_is_a_stand_in_for_the_examples(run_page, small_suites):
    assert locate("heldout").resolve() == (small_suites / "heldout").resolve()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("toolsift report nowhere", "not a run folder"),
        ("uv run --extra local toolsift bench --agent local --smaple 1", "No such option"),
        ("python benchmarks/nothing.py", "nothing.py"),
        ("true && toolsift --help", "another process"),
    ],
)
def test_a_wrong_example_is_caught(run_page, line, complaint):
    with pytest.raises(Exception, match=complaint):
        run_page(f"```sh\n{line}\n```", {})
