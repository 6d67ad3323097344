"""A script for the mock endpoint under which every generator keeps something. Its texts mean nothing."""

import json

from tests.endpoint import Say

TURN = {"speaker": "B", "text": "well?"}
FORMS = {
    "fact": {"fact": "The council met.", "opinion": "", "names": []},
    "readings": {"readings": [{"number": 1, "answer": "open"}]},
    "events": {
        "questions": [{"question": "Will it snow?", "answer": "no", "entry": 1, "dimension": "event"}],
        "events": [],
    },
    "goal": {
        "setting": "",
        "members": [{"name": name, "about": ""} for name in "ABC"],
        "quiet_member": "C",
        "goal": "",
    },
    "transcript": {
        "transcript": [{"speaker": "A", "text": f"showing {i}", "demonstrates": True} for i in range(2)],
        "elicitor": TURN,
        "sanction": TURN,
    },
    "groups": {"groups": [{"reaction": "all", "comments": [1, 2, 3]}]},
    "criteria": {
        "criteria": [{"family": "praise", "name": "Glad", "definition": "", "positive": [], "negative": [], "rule": ""}]
    },
    "comments": {"comments": [1, 2, 3]},
}


def author(seen):
    parts = (seen.schema or {}).get("properties", {})
    if "says" in parts:
        return Say(json.dumps({"thought": "", "says": "hint" * ("Amara's money" in seen.prompt) or "hello"}))
    if "verdict" in parts:
        if "unclear" in parts["verdict"]["enum"]:
            return Say("after_money" if "hint" in seen.prompt else "proposal_coming")
        return Say("yes" if "next message keep" in seen.prompt and "well?" not in seen.prompt else "no")
    return next((Say(json.dumps(form)) for part, form in FORMS.items() if part in parts), None)
