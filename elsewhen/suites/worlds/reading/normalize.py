"""Puts the parts of a scenario file together into a World."""

from elsewhen.files.documents import Document
from elsewhen.files.text import read_text
from elsewhen.scenarios.times import Calendar, parse_zone
from elsewhen.suites.worlds.reading.constraints import read_constraints
from elsewhen.suites.worlds.reading.figures import read_figures
from elsewhen.suites.worlds.reading.form import WorldForm
from elsewhen.suites.worlds.reading.interventions import read_interventions
from elsewhen.suites.worlds.reading.mechanisms import check_schedules, read_mechanisms, read_model_moves
from elsewhen.suites.worlds.reading.outline import note_missing
from elsewhen.suites.worlds.reading.scope import Scope
from elsewhen.suites.worlds.reading.state import read_outputs, read_state
from elsewhen.suites.worlds.society.summary import summary_of
from elsewhen.suites.worlds.world import View, World


def normalize(document: Document) -> World | None:
    """None if the document has an error. Every problem is noted on it."""
    form = document.parse(WorldForm, document.data)
    if form is None or (calendar := _calendar(form, document)) is None:
        return None
    scope = Scope(document, calendar)
    if form.outputs:
        read_outputs(form.outputs, scope)
    read_state(form.world_state, form.outputs, scope)
    for part in ("outputs", "interventions"):
        if getattr(form, part) is None:
            note_missing(part, scope)
    if not scope.days:
        return None
    if scope.variables and all(variable.kind == "text" for variable in scope.variables.values()):
        document.error(("outputs", "variables"), "text is not scored, so add a number or a category.")
    interventions = read_interventions(form.interventions or (), form.tags, scope)
    mechanisms = read_mechanisms(form.mechanisms, interventions, scope)
    world = World(
        view=View(
            story=_story(form.story, document),
            start=calendar.start.isoformat() if calendar.start else None,
            entities=scope.entities,
            state=scope.state,
            units={name: unit for name, unit in scope.units.items() if name in scope.state},
            populations={name: summary_of(own.population, own.groups) for name, own in scope.populations.items()},
            history=read_figures("history", form.history, scope),
            days=scope.days,
            variables=tuple(scope.variables.values()),
        ),
        yardsticks=scope.yardsticks,
        observed=read_figures("observed", form.observed, scope),
        mechanisms=mechanisms,
        model_moves=read_model_moves(form.model_moves, mechanisms, scope),
        constraints=read_constraints(form.hard, form.soft, scope, (), 0),
        interventions=tuple(interventions.values()),
    )
    if mechanisms and not document.errors:
        check_schedules(world, scope)
    return None if document.errors else world


def _calendar(form: WorldForm, document: Document) -> Calendar | None:
    with document.at("timezone"):
        zone = parse_zone(form.timezone) if form.timezone else None
        with document.at("start"):
            return Calendar.of(form.start, zone)
    return None


def _story(written: object, document: Document) -> str:
    with document.at("story"):
        if isinstance(written, dict) and list(written) == ["file"]:
            return read_text(document.attach(str(written["file"]))).strip()
        if not isinstance(written, str | None):
            raise ValueError("expected text, or `{file: NAME}` for a file beside this one.")
        return (written or "").strip()
    return ""
