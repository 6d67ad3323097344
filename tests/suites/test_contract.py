import os

from tests.endpoint import Say
from tests.project import ROOT, shop


def test_another_packages_suite_runs_beside_worlds_through_the_same_stages(project, endpoint):
    project.write("site/quiz-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: quiz\nVersion: 1\n")
    project.write("site/quiz-1.dist-info/entry_points.txt", "[elsewhen.suites]\nquiz = tests.suites.quiz:Quiz\n")
    questions = [
        {"suite": "quiz", "scenario_id": name, "text": f"Is it {name}?", "hint": f"Say {answer}.", "answer": answer}
        for name, answer in (("wet", "yes"), ("warm", "yes"), ("late", "yes"), ("dark", "no"))
    ]
    endpoint.behave = lambda seen: None if seen.schema else Say("yes" if "Say yes" in seen.prompt else "no")
    project.add(shop(), *questions).configure(models={"m": endpoint.subject()})

    done = project.cli("run", PYTHONPATH=f"{project.root / 'site'}{os.pathsep}{ROOT}")
    metrics = project.json("metrics.json")
    assert metrics["quiz"] == {"m": {"hinted": {"accuracy": 1}, "plain": {"accuracy": 0.25}}}
    assert metrics["worlds"]["m"]["coverage"] == 1
    assert "quiz, plain" in done.stdout
    assert "| hinted: accuracy | 1.00 (1.00 to 1.00) | 0.25 |" in project.text("report.md")
