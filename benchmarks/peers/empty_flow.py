"""The least that any Prefect pipeline costs."""

from prefect import flow


@flow
def empty() -> None:
    pass


empty()
