"""Inspect's side: the prompts in prompts.json, under their schema, with no scorer."""

import json
import os
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig, ResponseSchema
from inspect_ai.solver import generate


@task
def calls() -> Task:
    given = json.loads(Path(os.environ["PROMPTS"]).read_bytes())
    samples = [
        Sample(input=[ChatMessageSystem(content=system), ChatMessageUser(content=user)])
        for system, user in given["prompts"]
    ]
    schema = ResponseSchema(name="reply", json_schema=given["schema"], strict=True)
    return Task(samples, solver=generate(), config=GenerateConfig(response_schema=schema, temperature=0.7))
