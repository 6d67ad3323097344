import json
import re

from elsewhen.files.documents import read_documents
from tests.endpoint import Say
from tests.project import recording

STEPS = ["a petition", "a rally", "a hearing", "a lawsuit", "a ruling", "an appeal", "a deal", "a party"]
RECORDS = [
    (f"2024-03-{3 * i + 1:02}", "news", f"In Oakhaven, mayor Dana Whitlock faces {step}, says Marlow.")
    for i, step in enumerate(STEPS)
]


def author(seen):
    wanted = seen.schema["required"]
    if "fact" in wanted:
        day, text = re.search(r'(?s)all from ([\d-]+).*\(news\) "(.*?)"', seen.prompt).groups()
        reply = {"fact": f"{text} Whitlock spoke on {day}.", "opinion": "", "names": ["Dana Whitlock", "Oakhaven"]}
    elif "bearers" in wanted:
        reply = {
            "bearers": [
                {"kind": "Person", "spellings": ["Dana Whitlock"]},
                {"kind": "Place", "spellings": ["Oakhaven"]},
            ]
        }
    elif "readings" in wanted:
        timeline, questions = seen.prompt.split("# Your task")
        said = {
            n: "yes" if "given away" in text or ("a party" in text and "a party" in timeline) else "open"
            for n, text in re.findall(r"^(\d+)\. (.*)", questions, re.MULTILINE)
        }
        reply = {"readings": [{"number": int(number), "answer": answer} for number, answer in said.items()]}
    elif "placings" in wanted:
        party = int(re.search(r"Entry (\d+): .*a party", seen.prompt)[1])
        reply = {"placings": [{"number": number, "entry": party} for number in (1, 2)]}
    else:
        last = len(re.findall("^Entry", seen.prompt, re.MULTILINE))
        drafts = [
            ("Will there be a party?", "yes", last),
            ("Will Person A resign?", "no", last),
            ("Will Whitlock resign?", "no", 1),
            ("Will it end in 2024?", "no", 1),
            ("Mayor Person A faces a petition?", "yes", 1),
            ("Is this given away?", "yes", 1),
            ("Will it snow?", "yes", 1),
            ("Will it rain?", "no", 99),
        ]
        questions = [
            {"question": text, "answer": answer, "entry": entry, "dimension": "event"} for text, answer, entry in drafts
        ]
        events = [("People celebrate.", last), ("People dance.", 1), ("People sing on 9 March.", last)]
        reply = {"questions": questions, "events": [{"description": text, "entry": entry} for text, entry in events]}
    return Say(json.dumps(reply))


def generate(project, endpoint, *options, rows=RECORDS, behave=author, status=0):
    endpoint.behave = behave
    project.configure(models={"m": endpoint.subject()}).write("town.csv", recording("when kind text", rows))
    return project.main("generate", "timelines", "town.csv", "--to", ".", "--count", 2, *options, status=status)


def test_records_become_a_timeline_without_real_names_or_dates_and_with_checked_questions(project, endpoint):
    said = generate(project, endpoint, "--map", "date=when").stdout
    for line in (
        "Kept 6 questions, and dropped 16",
        "4 × its context already answers it",
        "2 × a real name leaks",
        "2 × a real date leaks",
        "2 × the records do not bear out its answer",
        "2 × the records do not bear out its date",
        "2 × it names a day",
    ):
        assert line in said
    path = project.root / "data/scenarios/timelines/town.yaml"
    assert not re.search("Dana|Whitlock|Oakhaven|Marlow|2024", path.read_text())
    [document] = read_documents(path)
    first, *_, last = document.data["timeline"]
    assert (
        first["fact"] == f"In Place A, mayor Person A faces a petition, says Name A. Person A spoke on {first['date']}."
    )
    assert {(row["answer"], row["record"]) for row in document.data["questions"]} == {
        (own, f"{last['date']}, from line 9") for own in ("yes", "no")
    }
    assert {(row["text"], row["date"]) for row in document.data["events"]} == {("People celebrate.", last["date"])}
    assert all(
        len(re.findall("faces", seen.prompt)) == 1 for seen in endpoint.seen if "fact" in seen.schema["required"]
    )
    endpoint.behave = lambda seen: None
    assert set(project.run().metrics["timelines"]["m"]) == {"baseline", "no_context", "shifted", "renamed"}


def test_faulty_records_get_their_cause_before_any_call(project, endpoint):
    assert "--map FIELD=COLUMN" in generate(project, endpoint, status=2).stderr
    assert (
        "town.csv:10: date: soon is not a date"
        in generate(project, endpoint, "--map", "date=when", rows=[*RECORDS, ("soon", "", "x")], status=2).stderr
    )
    serial = generate(project, endpoint, "--map", "date=when", rows=[(45355, "", "x")], status=2).stderr
    assert "45355 is not a date. It may be a spreadsheet's number" in serial
    assert "needs at least 4" in generate(project, endpoint, "--map", "date=when", rows=RECORDS[:2], status=2).stderr
    assert endpoint.count == 0


def test_each_day_that_the_model_will_not_merge_is_named_and_the_others_are_kept(project, endpoint):
    def squeamish(seen):
        return Say(None, finish="content_filter") if re.search("a riot|a fight", seen.prompt) else author(seen)

    rows = [*RECORDS, ("2024-04-01", "news", "There is a riot."), ("2024-04-02", "news", "There is a fight.")]
    said = generate(project, endpoint, "--map", "date=when", rows=rows, behave=squeamish, status=2).stderr
    assert re.findall(r"town.csv:(\d+): .* of ([\d-]+).*content filter", said) == [
        ("10", "2024-04-01"),
        ("11", "2024-04-02"),
    ]
    assert f"{len(RECORDS)} replayed" in generate(project, endpoint, "--map", "date=when").stderr


def test_names_that_the_model_cannot_group_are_masked_all_the_same(project, endpoint):
    def rambling(seen):
        return Say('{"bearers": [', finish="length") if "bearers" in seen.schema["required"] else author(seen)

    assert "could not be grouped" in generate(project, endpoint, "--map", "date=when", behave=rambling).stderr
    [document] = read_documents(project.root / "data/scenarios/timelines/town.yaml")
    assert document.data["timeline"][0]["fact"].startswith("In Name B, mayor Name A faces a petition, says Name C.")
