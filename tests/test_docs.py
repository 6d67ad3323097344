"""What the docs show must work: their commands, scenarios, settings, Python and links."""

import re
import shutil
import sys

import pytest

from elsewhen.files.syntax import parse_yaml
from elsewhen.params import Params, read_params
from elsewhen.suites.registry import read_registry
from tests.project import ROOT, Project, command

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ELSEWHERE = ("make", "elsewhen init", "dvc")
"""These blocks are run by CI itself, by the fixture below, and by tests/cli/test_dvc.py."""


def blocks(language):
    texts = (page.read_text(encoding="utf-8") for page in PAGES)
    return [
        block for text in texts for block in re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    ]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """The README's project, with the docs' own scenarios in place of the shipped ones."""
    folder = tmp_path_factory.mktemp("docs")
    [start] = [block for block in blocks("sh") if "elsewhen init" in block]
    assert "effect_skill" in command(folder, "bash", "-ec", start).stdout
    project = Project(folder / "demo")
    shutil.rmtree(project.root / "data/scenarios")
    for block in blocks("yaml"):
        if name := re.match(r"scenario_id: (\w+)", block):
            project.write(f"data/scenarios/{name[1]}.yaml", block)
    return project


def test_the_scenarios_have_no_problem(demo):
    registry = read_registry([demo.root / "data/scenarios"])
    assert (len(registry.scenarios), registry.problems) == (2, ())


@pytest.mark.parametrize("block", [b for b in blocks("sh") if not b.startswith(ELSEWHERE)], ids=lambda b: b[:20])
def test_the_commands_run(demo, block):
    assert command(demo.root, "bash", "-ec", block).stdout


def test_the_python_runs_and_its_function_is_a_subject(demo):
    for block in blocks("python"):
        command(demo.root, sys.executable, demo.write("my_module.py", block))
    results = demo.run(out="ours", models={"ours": {"python": "my_module:forecast"}})
    assert results.metrics["worlds"]["ours"]["realism"] == 1


def test_the_settings_are_read():
    shown = [data for block in blocks("yaml") for data, _ in parse_yaml(block) if {"models", "runtime"} & set(data)]
    assert [type(read_params(data, {})[0]) for data in shown] == [Params] * 3


def test_every_link_and_make_target_exists():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            headings = re.findall(
                r"^#+ (.*)", (page.parent / (file or page.name)).read_text(encoding="utf-8"), re.MULTILINE
            )
            assert anchor in ["", *(heading.lower().replace(" ", "-") for heading in headings)], (page, file, anchor)
        for target in set(re.findall(r"(?:`|^)make ([\w-]+)", text, re.MULTILINE)):
            command(ROOT, "make", "--dry-run", target)
