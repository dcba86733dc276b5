"""What correction takes and gives, with its limits."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.grammar.reason import Locale
from app.model.manifest import Effort

MAX_TEXT_CHARACTERS = 10_000
MAX_BATCH_TEXTS = 256
MAX_IGNORED_WORDS = 1_000
MAX_WORD_CHARACTERS = 100

Text = Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS)]
Word = Annotated[str, Field(max_length=MAX_WORD_CHARACTERS)]
FirstLanguage = Annotated[str, Field(max_length=35)]
LanguageTag = Annotated[str, Field(max_length=35, pattern="^[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8})*$")]


class RequestBody(BaseModel):
    # A misspelt option is refused, not passed over in silence.
    model_config = ConfigDict(extra="forbid", strict=True)


class Options(RequestBody):
    l1: FirstLanguage | None = Field(
        default=None,
        description="The writer's first language, such as `en` or `zh-CN`. "
        "Its own model is used if it has one, and the general model otherwise.",
    )
    min_confidence: float | None = Field(
        default=None,
        ge=0,
        le=1,
        description="Edits below this are left out. The default is the model's own threshold.",
    )
    ignore: list[Word] | None = Field(
        default=None, max_length=MAX_IGNORED_WORDS, description="Words to leave alone."
    )
    locale: Locale | None = Field(
        default=None, description="The language of the explanations; `en` by default."
    )
    effort: Effort | None = Field(
        default=None,
        description="`thorough` by default. `fast` leaves out the large network, and finds less.",
    )


class CorrectRequest(Options):
    text: Text = Field(description="A sentence or whole paragraphs.")


class BatchRequest(Options):
    texts: list[Text] = Field(max_length=MAX_BATCH_TEXTS, fail_fast=True)


class Edit(BaseModel):
    """The smallest change that can be applied by itself."""

    start: int = Field(description="Where it starts in `text`, in code points.")
    end: int = Field(description="Where it ends; equal to `start` for an insertion.")
    utf16_start: int = Field(description="`start` in UTF-16 units, as JavaScript counts.")
    utf16_end: int = Field(description="`end` in UTF-16 units.")
    original: str
    replacement: str = Field(description="Empty for a deletion.")
    type: str = Field(description="The kind of error, such as `particle`. More may be added.")
    confidence: float = Field(ge=0, le=1, description="How likely the edit is to be right.")
    alternatives: list[str] = Field(description="Other replacements for the same span.")
    explanation: str


class Hint(BaseModel):
    """A place that looks wrong, where no fix is sure. It never changes `corrected`."""

    start: int = Field(description="Where it starts in `text`, in code points.")
    end: int = Field(description="Where it ends; always after `start`.")
    utf16_start: int = Field(description="`start` in UTF-16 units, as JavaScript counts.")
    utf16_end: int = Field(description="`end` in UTF-16 units.")
    original: str
    type: str = Field(description="The likeliest kind of error, of the same kinds as an edit's.")
    confidence: float = Field(ge=0, le=1, description="How likely it is that an error is there.")
    explanation: str = Field(description="What to check.")


class Correction(BaseModel):
    text: str = Field(description="The text as it was sent.")
    corrected: str = Field(description="`text` with every edit applied.")
    model: str = Field(description="The model that answered.")
    edits: list[Edit] = Field(description="Sorted, and never overlapping.")
    hints: list[Hint] = Field(description="Sorted. They overlap neither an edit nor each other.")


class BatchResult(BaseModel):
    results: list[Correction] = Field(description="One for each text, in the same order.")
