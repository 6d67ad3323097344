"""The base of every value that is parsed at the edge."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # Validators are built on first use, since a stage needs only a few of these classes.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)
