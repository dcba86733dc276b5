"""HTTP/1.1 on the wire.

uvicorn's faster parser, httptools, drops the body of a request that offers an upgrade, as
`curl --http2` and Java's client do, and takes no URL long enough for a whole text.
"""

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

# Twice the longest text in a query, where a character takes up to 12 bytes.
MAX_HEAD_BYTES = 256 * 1024


class Protocol(H11Protocol):
    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # uvicorn stops reading at bytes that follow a request, and would not see the caller leave.
        is_whole = self.conn.their_state not in {h11.IDLE, h11.SEND_BODY}
        if is_whole and len(self.conn.trailing_data[0]) < MAX_HEAD_BYTES:
            self.flow.resume_reading()

    def _unsupported_upgrade_warning(self) -> None:
        """Declining an offer is routine, and some clients make one with every request."""

    def send_400_response(self, msg: str) -> None:
        if self.conn.our_state in {h11.IDLE, h11.SEND_RESPONSE}:
            super().send_400_response(msg)
        else:  # The body broke after we had refused it, and a request has only one answer.
            self.transport.close()
