"""The choices that an operator has when retraining."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from app.smt.tokenisers import Tokenisation

Metric = Literal["f0.5", "bleu"]
Order = Annotated[int, Field(ge=2, le=6)]
Seed = Annotated[int, Field(ge=0)]


class StrictSettings(BaseModel):
    """A misspelt key is an error, not a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class TrainingSettings(StrictSettings):
    tokenisation: Tokenisation | None = None
    lm_order: Order | None = None
    metric: Metric = "f0.5"
    seed: Seed = 0

    def order_for(self, tokenisation: Tokenisation) -> int:
        return self.lm_order or (5 if tokenisation == "characters" else 3)


DEFAULT_SETTINGS = TrainingSettings()
