"""Reads the broker's URL, with TLS that verifies unless the URL says otherwise."""

import re
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel, FilePath, field_validator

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


def read_broker(url: str, ca_file: Path | None = None) -> Broker:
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
