"""Every setting, read from `TENSAKU_*` environment variables."""

import re
import ssl
from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.broker_url import Broker, read_broker
from app.errors import InputError
from app.resources import GUARD_SET

_PREFIX = "TENSAKU_"
_GIGABYTE = 1024**3
_PATH_PART = re.compile(r"(?!\.\.?$)[A-Za-z0-9._~-]+")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_ignore_empty=True,
        frozen=True,
        validate_default=True,
        hide_input_in_errors=True,
    )

    # Storage
    home: Path = Path("~/.local/share/tensaku")
    admin_key: SecretStr | None = None
    database_url: str | None = Field(default=None, repr=False)
    broker_url: str | None = Field(default=None, repr=False)
    broker_ca_file: Path | None = None

    # Corpora and feedback
    max_upload_bytes: int = Field(default=1 * _GIGABYTE, gt=0)
    max_unpacked_bytes: int = Field(default=4 * _GIGABYTE, gt=0)
    max_pending_feedback: int = Field(default=100_000, ge=0)
    max_pending_feedback_bytes: int = Field(default=128 * 1024**2, ge=0)
    public_examples: bool = False

    # Jobs and models
    job_lease_seconds: float = Field(default=20, ge=1, le=3600)
    model_poll_seconds: float = Field(default=1, gt=0, le=3600)
    guard_set: Path = GUARD_SET
    gate_f05_margin: float = Field(default=0.02, ge=0, le=1)
    gate_changed_margin: float = Field(default=0.01, ge=0, le=1)

    # HTTP
    root_path: str = ""
    require_key: bool = False
    cors_origins: str = ""
    max_body_bytes: int = Field(default=2 * 1024**2, gt=0)
    max_queued_characters: int = Field(default=200_000, gt=0)
    shutdown_seconds: int = Field(default=20, ge=1)
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("home", "guard_set")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().resolve()

    @field_validator("broker_url")
    @classmethod
    def _redis(cls, url: str | None) -> str | None:
        if url is not None:
            read_broker(url)
        return url

    @field_validator("broker_ca_file")
    @classmethod
    def _certificates(cls, path: Path | None, info: ValidationInfo) -> Path | None:
        if path is None:
            return None
        url = info.data.get("broker_url")
        if not (tls := url and read_broker(url).tls):
            raise ValueError(f"it needs a {_PREFIX}BROKER_URL that starts with rediss://")
        if "ssl_ca_certs" in tls or tls["ssl_cert_reqs"] == "none":
            raise ValueError("the URL's ssl_ca_certs or ssl_cert_reqs=none would override it")
        # Links are kept, since a mounted secret is renewed by turning one.
        path = path.expanduser().absolute()
        try:
            ssl.create_default_context(cafile=path)
        except ssl.SSLError as error:
            raise ValueError(f"{path} holds no certificate in PEM format") from error
        except OSError as error:
            raise ValueError(f"{path} cannot be read: {error.strerror}") from error
        return path

    @field_validator("root_path")
    @classmethod
    def _prefix(cls, path: str) -> str:
        """With a slash before each part and none at the end, however it was typed."""
        parts = [part for part in path.split("/") if part]
        if not all(_PATH_PART.fullmatch(part) for part in parts):
            raise ValueError("it must be a path such as /tensaku, of letters, digits and - _ . ~")
        return "".join(f"/{part}" for part in parts)

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower_case(cls, level: str) -> str:
        return level.lower()

    @property
    def broker(self) -> Broker | None:
        return read_broker(self.broker_url, self.broker_ca_file) if self.broker_url else None

    @property
    def cache_dir(self) -> Path:
        return self.home / "cache"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name, *parts = map(str, first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            cause = "there is no such parameter"
        raise InputError(": ".join([_PREFIX + name.upper(), *parts, cause])) from error
