"""Every setting, read from `TENSAKU_*` environment variables."""

import re
import ssl
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from pydantic import (
    BaseModel,
    Field,
    FilePath,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import InputError
from app.resources import GUARD_SET

_PREFIX = "TENSAKU_"
_GIGABYTE = 1024**3
_PATH_PART = re.compile(r"(?!\.\.?$)[A-Za-z0-9._~-]+")
_REDIS_ADDRESS = re.compile(r"rediss?://([^][/#;]*@)?(\[[\w:.%]+\]|[\w.-]*)(:\d{1,5})?(/\d*)?")


class Broker(NamedTuple):
    """How every connection to Redis is made.

    The URL has no query, which kombu and redis-py would each read in a way of their own.
    """

    url: str
    tls: dict[str, Any]


class _Tls(BaseModel, extra="forbid"):
    """The query of a rediss:// URL, in redis-py's names."""

    ssl_cert_reqs: Literal["required", "optional", "none"] = "required"
    ssl_check_hostname: bool = True
    ssl_ca_certs: FilePath | None = None
    ssl_ca_path: str | None = None
    ssl_ca_data: str | None = None
    ssl_certfile: FilePath | None = None
    ssl_keyfile: FilePath | None = None
    ssl_password: str | None = None
    ssl_ciphers: str | None = None

    @field_validator("ssl_cert_reqs", mode="before")
    @classmethod
    def _either_spelling(cls, value: str) -> str:
        return value.lower().removeprefix("cert_")


def _read_broker(url: str, ca_file: Path | None = None) -> Broker:
    address = url.partition("?")[0]
    if not _REDIS_ADDRESS.fullmatch(address):
        raise ValueError(
            "it must look like redis://:PASSWORD@HOST:PORT/0 or start with rediss://, "
            "with any punctuation in the password percent-encoded"
        )
    query = dict(parse_qsl(urlsplit(url).query))
    if address.startswith("redis://"):
        if query:
            raise ValueError("only rediss:// takes parameters, which are those of TLS")
        return Broker(address, {})
    tls = _Tls.model_validate({"ssl_ca_certs": ca_file} | query)
    return Broker(address, tls.model_dump(mode="json", exclude_none=True))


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
            _read_broker(url)
        return url

    @field_validator("broker_ca_file")
    @classmethod
    def _certificates(cls, path: Path | None, info: ValidationInfo) -> Path | None:
        if path is None:
            return None
        url = info.data.get("broker_url")
        if not (tls := url and _read_broker(url).tls):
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
        return _read_broker(self.broker_url, self.broker_ca_file) if self.broker_url else None

    @property
    def cache_dir(self) -> Path:
        return self.home / "cache"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name, *parts = map(str, first["loc"])
        raise InputError(": ".join([_PREFIX + name.upper(), *parts, first["msg"]])) from error
