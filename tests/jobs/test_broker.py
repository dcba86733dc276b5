"""Every connection to a Redis with TLS trusts the same certificates."""

from contextlib import closing

import pytest

from app.api.rate_limits import RateLimiter
from app.errors import InputError
from app.jobs.broker import announce, ping
from app.settings import Settings, load_settings
from app.store.errors import UnavailableError
from tests.support.servers import TlsRedis
from tests.support.waiting import wait_until
from tests.support.worker import running_worker

REFUSED = "certificate verify failed"


@pytest.fixture(scope="module")
def server():
    with TlsRedis() as running:
        yield running


def broker_at(server, host, query, has_ca):
    url = server.url.replace("127.0.0.1", host) + query.format(s=server)
    return Settings(broker_url=url, broker_ca_file=server.ca if has_ca else None).broker


def is_shared(broker, key):
    with closing(RateLimiter(broker)) as one, closing(RateLimiter(broker)) as another:
        return not one.hit(key, 1) and bool(another.hit(key, 1))


@pytest.mark.parametrize(
    ("host", "query", "has_ca", "cause"),
    [
        ("127.0.0.1", "", False, REFUSED),
        ("127.0.0.1", "?ssl_cert_reqs=CERT_REQUIRED", False, REFUSED),
        ("127.0.0.1", "?ssl_check_hostname=false", False, REFUSED),
        ("127.0.0.1", "?ssl_certfile={s.certificate}&ssl_keyfile={s.key}", False, REFUSED),
        ("localhost", "", True, "Hostname mismatch"),
        ("localhost", "?ssl_ca_certs={s.ca}", False, "Hostname mismatch"),
    ],
)
def test_an_untrusted_certificate_is_refused_and_named(server, caplog, host, query, has_ca, cause):
    broker = broker_at(server, host, query, has_ca)
    with pytest.raises(UnavailableError, match=cause):
        ping(broker)
    announce(broker, "some-job")
    wait_until(lambda: caplog.messages, "the announcement to fail")
    assert not is_shared(broker, "key")
    assert [cause in message for message in caplog.messages] == [True] * 3
    assert server.password not in caplog.text


@pytest.mark.parametrize(
    ("host", "query", "has_ca"),
    [
        ("127.0.0.1", "", True),
        ("127.0.0.1", "?ssl_cert_reqs=CERT_REQUIRED", True),
        ("127.0.0.1", "?ssl_cert_reqs=required&ssl_ca_certs={s.ca}", False),
        ("localhost", "?ssl_check_hostname=no", True),
        ("localhost", "?ssl_cert_reqs=none", False),
        ("localhost", "?ssl_cert_reqs=CERT_NONE", False),
    ],
)
def test_what_the_operator_trusts_is_accepted(server, host, query, has_ca):
    broker = broker_at(server, host, query, has_ca)
    ping(broker)
    assert is_shared(broker, f"key{query}")


def test_a_worker_hears_only_a_trusted_broker(toy_store):
    home = toy_store.settings.home
    with TlsRedis(wants_certificate=True) as server:
        url = f"{server.url}?ssl_certfile={server.certificate}&ssl_keyfile={server.key}"
        trust = {"TENSAKU_BROKER_CA_FILE": str(server.ca)}
        with (
            running_worker(home, TENSAKU_BROKER_URL=url) as wary,
            running_worker(home, TENSAKU_BROKER_URL=url, **trust) as trusting,
        ):
            announce(Settings(broker_url=url, broker_ca_file=server.ca).broker, "some-job")
            trusting.await_log("announces job some-job")
            wary.await_log(REFUSED)
            assert server.password not in wary.log() + trusting.log()


@pytest.mark.parametrize(
    ("url", "ca_file", "message"),
    [
        ("", "ca.pem", "CA_FILE: .* rediss://"),
        ("redis://host", "ca.pem", "CA_FILE: .* rediss://"),
        ("rediss://host", "missing.pem", "CA_FILE: /.*/missing.pem cannot be read"),
        ("rediss://host", "ca.key", "CA_FILE: .* no certificate in PEM"),
        ("rediss://host?ssl_cert_reqs=none", "ca.pem", "CA_FILE: .* override"),
        ("rediss://host?ssl_ca_certs=ca.pem", "ca.pem", "CA_FILE: .* override"),
        ("rediss://host?ssl_ca_certs=missing.pem", "", "URL: ssl_ca_certs: "),
        ("rediss://host?ssl_cert_reqs=yes", "", "URL: ssl_cert_reqs: "),
        ("rediss://host?ssl_ca_cert=ca.pem", "", "URL: ssl_ca_cert: "),
        ("redis://host?ssl_cert_reqs=required", "", "URL: only rediss://"),
        ("redis://:hush/hush@host", "", "URL: .* percent-encoded"),
        ("rediss://:hush?hush=@host", "", "URL: .* percent-encoded"),
        ("redis://:[hush]@host", "", "URL: .* percent-encoded"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(server, monkeypatch, url, ca_file, message):
    monkeypatch.chdir(server.ca.parent)
    monkeypatch.setenv("TENSAKU_BROKER_URL", url)
    monkeypatch.setenv("TENSAKU_BROKER_CA_FILE", ca_file)
    with pytest.raises(InputError, match=message) as refusal:
        load_settings()
    assert "hush" not in str(refusal.value)
