"""The manual's links lead somewhere, and its examples run."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# (\w+\.py)\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("name", ["benchmark.md", "suite-format.md"])
def test_a_pages_commands_run_in_order(cli, tmp_path, name):
    commands = 0
    for language, text in BLOCK.findall((ROOT / "docs" / name).read_text("utf-8")):
        if file := FILE_NAME.match(text):
            (tmp_path / file[1]).write_text(text)
        for line in text.splitlines() if language == "sh" else []:
            if line.startswith("toolsift "):
                finished = cli(*shlex.split(line)[1:])
                assert finished.code == 0, (line, finished.err)
                commands += 1
            else:
                subprocess.run(line, shell=True, check=True)
    assert commands >= 5


@pytest.mark.parametrize("page", ["README.md", "docs/router.md"])
def test_the_routers_first_example_runs(cli, tmp_path, capsys, page):
    cli("suite", "export", "controlled", ".")
    (tmp_path / "catalog-100.json").rename(tmp_path / "tools.json")
    blocks = BLOCK.findall((ROOT / page).read_text("utf-8"))
    exec(next(text for language, text in blocks if language == "python"), {})
    assert "billing.refund_payment" in capsys.readouterr().out.split()
