"""How long report.html takes to open for a run of 100,000 samples, beside an empty page."""

import time
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import against, scratch, timed
from benchmarks.workload import write_project
from tests.browser import launch


def opening(browser: Browser, address: str, shown: str) -> float:
    page, started = browser.new_page(), time.perf_counter()
    page.goto(address)
    page.wait_for_selector(shown)
    seconds = time.perf_counter() - started
    page.close()
    return seconds


def main() -> None:
    with scratch() as (folder, _), sync_playwright() as playwright:
        timed(write_project(folder / "project", 100_000, {"builtin": "noise"}), "elsewhen", "run")
        report, empty, browser = folder / "project/data/results/report.html", folder / "empty.html", launch(playwright)
        empty.write_text("<p>Empty.</p>")
        floor = median(opening(browser, empty.as_uri(), "p") for _ in range(3))
        print(f"The file has {report.stat().st_size / 1e6:.1f} MB. An empty page opens in {floor:.2f} s.")
        for view in ("overview", "worlds", "samples"):
            seconds = median(opening(browser, f"{report.as_uri()}#{view}", ".card") for _ in range(3))
            against(f"Seconds to open {view} ({seconds / floor:.0f} empty pages)", seconds, at_most=3)
        page = browser.new_page()
        page.goto(f"{report.as_uri()}#samples")
        print(page.inner_text(".note"))


if __name__ == "__main__":
    main()
