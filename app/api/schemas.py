"""What correction takes and gives, with its limits."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.correction.edits import Verdict
from app.correction.exercise import MAX_ANSWER_CHARACTERS, MAX_EXPECTED_ANSWERS
from app.grammar.register import Register
from app.model.manifest import Effort

MAX_TEXT_CHARACTERS = 10_000
MAX_BATCH_TEXTS = 256
MAX_IGNORED_WORDS = 1_000
MAX_WORD_CHARACTERS = 100

Text = Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS)]
Word = Annotated[str, Field(max_length=MAX_WORD_CHARACTERS)]
ExpectedAnswer = Annotated[str, Field(min_length=1, max_length=MAX_ANSWER_CHARACTERS)]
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
    locale: LanguageTag | None = Field(
        default=None,
        description="The language of the explanations: `en`, `ja`, `zh`, `ko` or `vi`, with any "
        "region. Another language gets English, which is the default.",
    )
    # `register` would shadow a method of the class.
    wanted_register: Register | None = Field(
        default=None,
        alias="register",
        description="`polite` (です・ます) or `plain` (だ・である): edits bring the text to it. "
        "Without it, a sentence that strays from the rest gets a hint.",
    )
    effort: Effort | None = Field(
        default=None,
        description="`thorough` by default. `fast` leaves out the large network, and finds less.",
    )


class CorrectRequest(Options):
    text: Text = Field(description="A sentence or whole paragraphs.")
    expected: list[ExpectedAnswer] | None = Field(
        default=None,
        min_length=1,
        max_length=MAX_EXPECTED_ANSWERS,
        description="The accepted answers of an exercise. `answer` then compares `text` with them.",
    )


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
    point: str | None = Field(description="Its grammar point, an id of `GET /points`.")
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
    point: str | None = Field(description="The likeliest grammar point, if one is.")
    confidence: float = Field(ge=0, le=1, description="How likely it is that an error is there.")
    explanation: str = Field(description="What to check.")


class Correction(BaseModel):
    text: str = Field(description="The text as it was sent.")
    corrected: str = Field(description="`text` with every edit applied.")
    model: str = Field(description="The model that answered.")
    edits: list[Edit] = Field(description="Sorted, and never overlapping.")
    hints: list[Hint] = Field(description="Sorted. They overlap neither an edit nor each other.")


class Answer(BaseModel):
    verdict: Verdict = Field(
        description="`equivalent` if only script, width, spaces or punctuation differ."
    )
    closest: str = Field(description="The nearest of `expected`, as it was sent.")
    edits: list[Edit] = Field(
        description="They make `text` equivalent to `closest`. Empty unless it is `different`."
    )


class CheckedCorrection(Correction):
    answer: Answer | None = Field(
        default=None, description="Only with `expected`.", exclude_if=lambda answer: answer is None
    )


class BatchResult(BaseModel):
    results: list[Correction] = Field(description="One for each text, in the same order.")
