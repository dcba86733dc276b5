"""One JSON object a line on standard error, never with a learner's text in it."""

import logging
import traceback
from typing import Any

import structlog
from structlog.processors import CallsiteParameter
from structlog.typing import EventDict

from app.errors import ModelError

# Any other message may quote the text that was being handled.
_SAFE_TO_QUOTE = (ModelError, OSError)


def log_config(level: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`, which uvicorn calls in every process."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": json_formatter}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "app": {"level": level.upper()},
            "workers": {"level": level.upper()},
            # It quotes from broken bodies, of which the caller is told anyway.
            "python_multipart": {"level": "CRITICAL"},
        },
    }


def json_formatter() -> logging.Formatter:
    return structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            structlog.processors.TimeStamper("iso", key="time"),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.processors.CallsiteParameterAdder([CallsiteParameter.PROCESS]),
            structlog.contextvars.merge_contextvars,
            structlog.stdlib.ExtraAdder(),
            _describe_exception,
        ],
        processors=[
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            structlog.processors.JSONRenderer(),
        ],
    )


def _describe_exception(_logger: object, _method: str, event: EventDict) -> EventDict:
    """Gives an exception's type and frames, and those of its causes, without their messages."""
    _, error, _ = event.pop("exc_info", (None, None, None))
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    if chain:
        event["exceptions"] = [_describe(error) for error in chain]
    return event


def _describe(error: BaseException) -> dict[str, object]:
    frames = [
        f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    message = {"message": str(error)} if isinstance(error, _SAFE_TO_QUOTE) else {}
    return {"type": type(error).__name__, **message, "frames": frames}
