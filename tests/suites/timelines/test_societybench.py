import json

import pytest

from tests.project import ROOT

DATA = ROOT.parent / "shared/data/societybench"
EXPECTED = {
    "DeepSeek-V4-Pro": {"library": (63.45, 59.08), "us_iran": (55.86, 65.27), "smci": (60.82, 65.12)},
    "Kimi-K2.5": {"library": (64.48, 59.42), "us_iran": (58.39, 65.88), "smci": (64.75, 64.60)},
    "Doubao-Seed-2.0-Pro": {"library": (65.54, 58.50), "us_iran": (57.93, 59.91), "smci": (60.46, 64.85)},
}


def invented(project, **changes):
    question = {
        "q": "Will Country X, or Country B, act?",
        "gt": 1,
        "wd": 7,
        "dfc": 2,
        "wt": 0.5,
        "qt": "A_true",
        "dim": "事件",
        "r": [[0, 0.9]],
    }
    event = {"eid": "E01", "desc": "It acts.", "gt": "2030-01-12", "dfc": 2, "r": [[0, "2030-01-15", 3.0]]}
    point = {
        "point_id": "P01",
        "cutoff": "2030-01-10",
        "context_file": "demo/P01_context.md",
        "models": ["Sys-1.5"],
        "cal": [question],
        "time": [event],
    }
    project.write(
        "theirs/en/event9_test/P01.json",
        json.dumps({key: value for key, value in (point | changes).items() if value is not None}),
    )
    project.write("theirs/en/event9_test/P01_context.md", "# Title\n\n### 2030-01-09\n\nCountry X waits.")


@pytest.mark.skipif(not DATA.exists(), reason="SocietyBench's data is not beside this checkout")
def test_the_nine_pairs_of_figures_come_out(project):
    assert "200,689 answers of 10 systems" in project.main("import", "societybench", DATA, "--to", ".").stdout
    results = project.run()
    for model, events in EXPECTED.items():
        for event, pair in events.items():
            own = [
                results.scores.filter(model=model, metric=metric).drop_nulls("scenario")
                for metric in ("calibration", "temporal")
            ]
            assert [
                rows.filter(rows["scenario"].str.starts_with(event))["value"].mean() for rows in own
            ] == pytest.approx(pair, abs=0.02)
        mean = sum(pair[0] for pair in events.values()) / 3
        assert results.metrics["timelines"][model]["baseline"]["calibration"] == pytest.approx(mean, abs=0.02)
    assert results.metrics["timelines"]["uniform"]["baseline"]["calibration"] == 50
    assert {name for name, own in project.report("timelines")["models"].items() if not own["ranked"]} == {
        "GPT-5.5",
        "Gemini-3.5-Flash",
        "Claude-Opus-4.8",
    }


@pytest.mark.parametrize("source", ["theirs", "theirs/en/event9_test"])
def test_an_event_or_a_folder_above_it_runs_the_baseline_under_the_published_names(project, source):
    invented(project)
    project.main("import", "societybench", source, "--to", ".")
    metrics = project.run().metrics["timelines"]
    assert {arm for own in metrics.values() for arm in own} == {"baseline"}
    assert (metrics["Sys-1.5"]["baseline"]["calibration"], metrics["Sys-1.5"]["baseline"]["days_error"]) == (90, 3)
    assert "Will Country K, or Country O, act?" in project.main("prompt", "test_en.p01", "--arm", "renamed").stdout


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cutoff": None}, "P01.json cutoff: is missing"),
        ({"cal": [{"q": "Will it?", "wd": 7, "dfc": 0}]}, "P01.json cal[0].gt: is missing"),
        ({"context_file": "P02_context.md"}, "P01.json context_file: its context P02_context.md is not beside it"),
        ({"cutoff": "2030-01-08"}, "P01_context.md has an entry of 2030-01-09, after the cut-off"),
        ({"models": []}, "a system that is not in `models`"),
    ],
)
def test_a_missing_field_or_context_is_named_and_nothing_is_written(project, changes, message):
    invented(project, **changes)
    assert message in project.main("import", "societybench", "theirs", "--to", "out", status=2).stderr
    assert not (project.root / "out").exists()
