"""What a cause and a status are taken to mean."""

import pytest
from aiosipua import SipDigestAuth, SipRequest, SipResponse
from hypothesis import given
from hypothesis import strategies as st

from telephony.causes import unanswered
from telephony.sip import messages


@pytest.mark.parametrize(
    ("cause", "status", "rang", "network"),
    [
        (None, 600, False, "busy"),
        (17, 503, False, "busy"),
        (31, 486, False, "busy"),
        (20, 404, False, "no_answer"),
        (22, None, False, "invalid"),
        (None, 484, False, "invalid"),
        (None, 608, False, "rejected"),
        (21, None, False, "rejected"),
        (21, 407, False, "trunk_down"),
        (127, 402, False, "trunk_down"),
        (1, 403, False, "invalid"),
        (38, 500, False, "congestion"),
        (34, 503, True, "congestion"),
        (0, None, False, "congestion"),
        (16, None, True, "no_answer"),
    ],
)
def test_the_cause_goes_before_the_status(cause, status, rang, network):
    assert unanswered(cause, status, rang=rang).network == network


def test_a_call_that_rang_is_never_the_trunks_fault():
    verdicts = {unanswered(c, s, rang=True).network for c in (None, *range(128)) for s in range(400, 610)}
    assert "trunk_down" not in verdicts


@given(
    st.lists(
        st.sampled_from(["Digest ", "Q.850", "nonce", "qop", "cause", "17", *'=",; \\']) | st.text(max_size=2)
    )
)
def test_no_reason_or_challenge_is_too_odd_to_read(pieces):
    response = SipResponse(status_code=401, reason_phrase="")
    for name in ("Reason", "WWW-Authenticate"):
        response.set_header(name, "".join(pieces))
    assert messages.q850_cause(response) in (None, *range(1000))
    asked = messages.credentials(
        SipDigestAuth("a", "b"), SipRequest(method="INVITE", uri="sip:1@x"), response
    )
    assert asked is None or asked[0] == "Authorization"
