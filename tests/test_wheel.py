import shutil
import zipfile

from tests.project import BIN, ROOT, command


def test_a_wheel_holds_all_code_templates_and_shipped_scenarios(tmp_path):
    places = {
        "elsewhen": "elsewhen",
        "flows": "elsewhen/flows",
        "tasks": "elsewhen/tasks",
        "data/scenarios": "elsewhen/library",
    }
    expected = set()
    for source, place in places.items():
        copy = shutil.copytree(ROOT / source, tmp_path / source, ignore=shutil.ignore_patterns("__pycache__"))
        expected |= {f"{place}/{file.relative_to(copy)}" for file in copy.rglob("*") if file.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    command(tmp_path, BIN / "uv", "build", "--wheel", "--python", BIN / "python")
    [wheel] = tmp_path.glob("dist/*.whl")
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == expected
