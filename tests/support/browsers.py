"""Starting the system's own Chromium and Firefox, and composing text in them as an IME does."""

import json
import shutil
import socket
from contextlib import contextmanager

import pytest

from tests.support.server import PATIENCE

# Browsers trust 127.0.0.1 as they do https. This name leads there too, and is not trusted.
PLAIN_HOST = "tensaku.test"

# The editor takes its input by another route where it sees Android.
ANDROID = {
    "has_touch": True,
    "is_mobile": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 15) Chrome/140.0.0.0 Mobile Safari/537.36",
}

in_both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def launch_chromium(playwright):
    only_this_machine = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=_installed("chromium", "chromium-browser"),
        args=[f"--host-resolver-rules={only_this_machine}", "--no-proxy-server"],
    )


def launch_firefox(playwright, debugger_socket):
    """Playwright drives a stock Firefox over WebDriver BiDi."""
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=_installed("firefox-esr", "firefox"),
        args=[f"--start-debugger-server={debugger_socket}"],
        firefox_user_prefs={
            "network.dns.forceResolve": "127.0.0.1",
            "network.proxy.type": 0,
            "ui.prefersReducedMotion": 1,
            "devtools.chrome.enabled": True,
            "devtools.debugger.remote-enabled": True,
            "devtools.debugger.prompt-connection": False,
        },
    )


def _installed(*names):
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip(f"{names[0]} is not installed (Debian: apt install {names[0]} fonts-noto-cjk)")
    return path


class ChromiumIme:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def compose(self, text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        self._session.send("Input.imeSetComposition", {"text": text, **caret})

    def commit(self, text):
        self._session.send("Input.insertText", {"text": text})


class FirefoxIme:
    """BiDi cannot compose. Firefox's text input processor can, and its debugger reaches that."""

    def __init__(self, stream):
        self._stream = stream
        self._read_until("applicationType")
        process = self._ask("processDescriptor", to="root", type="getProcess", id=0)
        self._console = self._ask("process", to=process["actor"], type="getTarget")["consoleActor"]
        self._run(
            """var ime = Cc["@mozilla.org/text-input-processor;1"]
                .createInstance(Ci.nsITextInputProcessor);
            ime.beginInputTransactionForTests(Services.wm.getMostRecentWindow("navigator:browser"))"""
        )

    def compose(self, text):
        self._run(
            f"""ime.setPendingCompositionString({json.dumps(text)});
            ime.appendClauseToPendingComposition({len(text)}, ime.ATTR_RAW_CLAUSE);
            ime.setCaretInPendingComposition({len(text)});
            ime.flushPendingComposition()"""
        )

    def commit(self, text):
        self._run(f"ime.commitCompositionWith({json.dumps(text)})")

    def _run(self, code):
        assert self._ask("result", to=self._console, type="evaluateJSAsync", text=code) is True

    def _ask(self, wanted, **message):
        packet = json.dumps(message).encode()
        self._stream.write(b"%d:%s" % (len(packet), packet))
        self._stream.flush()
        return self._read_until(wanted)

    def _read_until(self, wanted):
        while True:
            length = b""
            while (byte := self._stream.read(1)).isdigit():
                length += byte
            packet = json.loads(self._stream.read(int(length)))
            assert "error" not in packet, packet
            if wanted in packet:
                return packet[wanted]


@contextmanager
def firefox_ime(debugger_socket):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(PATIENCE)
        connection.connect(str(debugger_socket))
        with connection.makefile("rwb") as stream:
            yield FirefoxIme(stream)
