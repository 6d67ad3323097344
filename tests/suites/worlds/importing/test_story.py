import json

from elsewhen.files.documents import read_documents
from tests.endpoint import Fail, Say
from tests.project import EXAMPLES


def quantity(name, value, quote):
    return {"name": name, "value": value, "unit": "", "lowest": 0, "highest": 100000, "quote": quote}


def outline(target="saturday closure"):
    return {
        "agents": [
            {"id": "council", "role": "government", "quote": "The council plans"},
            {"id": "mayor", "role": "politician", "quote": ""},
        ],
        "events": [{"id": "Saturday closure", "day": 10, "quote": "close it on Saturdays, starting in 10 days"}],
        "quantities": [
            quantity("visitors", 450, "about 450 visitors a day"),
            quantity("savings", 30000, "to save 30,000 EUR a year"),
            quantity("cafe sales", 800, "The café next door"),
            quantity("loans", 200, "it lends 200 books"),
        ],
        "days": [5, 30],
        "what_ifs": [
            {
                "id": "stay open",
                "description": "It stays open.",
                "kind": "cancel_event",
                "target": target,
                "value": 0,
                "quote": "",
            }
        ],
    }


def draft(project, endpoint, status=0):
    return project.configure(models={"m": endpoint.subject()}).main(
        "import", "story", EXAMPLES / "library.txt", status=status
    )


def test_what_the_text_does_not_say_is_marked_even_with_a_false_quotation(project, endpoint):
    endpoint.behave = lambda seen: Say(json.dumps(outline()))
    assert "1 scenario can run. 0 errors" in draft(project, endpoint).stdout
    [document] = read_documents(project.root / "data/scenarios/worlds/library.yaml")
    made_up = "the agent mayor; cafe_sales = 800; loans = 200; the what-if stay_open; every range, and the output days."
    assert document.data["notes"].endswith(f"It made up: {made_up}")
    assert "1 call: 1 replayed" in draft(project, endpoint).stderr


def test_a_faulty_draft_goes_back_once_with_its_faults(project, endpoint):
    endpoint.behave = lambda seen: Say(
        json.dumps(outline("saturday closure" if "is not in world_state" in seen.prompt else "closure"))
    )
    draft(project, endpoint)
    assert endpoint.count == 2


def test_a_draft_that_stays_faulty_is_kept_and_its_faults_are_listed(project, endpoint):
    endpoint.behave = lambda seen: Say(json.dumps(outline("closure")))
    assert "library.yaml:" in draft(project, endpoint, status=2).stdout


def test_a_reply_that_is_no_outline_or_a_wrong_key_is_named(project, endpoint):
    endpoint.behave = lambda seen: Fail(401)
    assert "OPENAI_API_KEY" in draft(project, endpoint, status=3).stderr
    endpoint.behave = lambda seen: Say('{"agents": 5}')
    assert "asked twice" in draft(project, endpoint, status=2).stderr
