"""The report, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.parking import tasks, write_tasks

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
HOSTILE = '</script><img src=x onerror="document.title=1"><!-- 한글'


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
def test_the_report_stands_alone_and_keeps_text_as_text(bench, parking, tmp_path):
    rows = tasks()
    rows[0] |= {"query": HOSTILE, "task_stratum": HOSTILE}
    write_tasks(parking, rows)
    summary = bench("--router", "support.agents:canteen_first", "--out", "run", "--json").json
    url = (tmp_path / "run" / "report.html").as_uri()
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet).new_page()
        errors, requests = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(url)

        expect(page.locator("body > :first-child h1")).to_have_text(summary["verdict"]["headline"])
        for chart in ("#forest", "#tradeoff", "#recall", "#heat details[open] table", "#failures"):
            expect(page.locator(chart)).to_be_visible()
        expect(page.locator("#forest")).to_contain_text("−2pp margin")
        expect(page.locator("#verdict")).to_contain_text("final prose is not scored")

        expect(page.locator("#episodes details")).to_have_count(25)
        page.click("#more")
        expect(page.locator("#episodes details")).to_have_count(50)
        page.select_option("[name=condition]", "SR-5")
        page.select_option("[name=result]", "tool_not_shown")
        hidden = summary["conditions"]["SR-5"]["failures"]["tool_not_shown"]
        expect(page.locator("#count")).to_have_text(f"{hidden} of 60 episodes")
        page.fill("[name=text]", "한글")
        page.locator("#episodes summary").first.click()
        opened = page.locator("#episodes details[open]")
        expect(opened).to_contain_text(HOSTILE)
        expect(opened).to_contain_text("parking.list_bays")

        assert (page.locator("img").count(), errors, requests) == (0, [], [url])
