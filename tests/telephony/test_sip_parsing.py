"""Caller ids and session descriptions, which come from strangers."""

import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from telephony.sip import headers, sdp


def description(*lines, address="192.0.2.1"):
    return "\r\n".join(["v=0", f"c=IN IP4 {address}", "t=0 0", *lines])


@pytest.mark.parametrize(
    ("sender", "number"),
    [
        ('"A <b>" <sip:%2B919876543210@host;user=phone>;tag=1', "+919876543210"),
        ("<tel:+91-98765-43210;phone-context=x>;tag=1", "+919876543210"),
        ("<sip:5550100;npdi@host>", "5550100"),
        ("sip:5550100@host;tag=1", "5550100"),
        ('"5550100" <sip:anonymous@anonymous.invalid>', ""),
        ("<sip:192.0.2.1>", ""),
        ("<sip:١٢٣@host>", ""),
    ],
)
def test_the_number_comes_from_the_uri(sender, number):
    assert headers.number_in(sender) == number


@given(st.text("0123456789+<>@;%:\n ax"))
def test_a_caller_id_is_a_number_or_nothing(user):
    assert re.fullmatch(r"(\+?[0-9]{1,20})?", headers.number_in(f"<sip:{user}@host>"))


def test_the_answer_keeps_the_offers_streams_order_and_payload_types():
    offer = description(
        "m=video 4002 RTP/AVP 99",
        "m=audio 4000 RTP/AVP 9 8 0 97 120",
        "a=rtpmap:97 telephone-event/48000",
        "a=rtpmap:120 TELEPHONE-EVENT/8000",
    )
    answer = sdp.LocalMedia(("192.0.2.2", 5000)).answer(sdp.read(offer))
    assert re.findall(r"m=[^\r]*", answer) == ["m=video 0 RTP/AVP 99", "m=audio 5000 RTP/AVP 8 120"]


@pytest.mark.parametrize(
    "held",
    [
        description("m=audio 4000 RTP/AVP 0", "a=sendonly"),
        description("a=inactive", "m=audio 4000 RTP/AVP 0"),
        description("m=audio 4000 RTP/AVP 0", address="0.0.0.0"),
    ],
)
def test_every_form_of_hold_is_understood(held):
    assert not sdp.read(held).listening


@pytest.mark.parametrize(
    "offer",
    [
        "",
        description("m=audio 4000 RTP/AVP 18"),
        description("m=audio 4000 RTP/SAVP 0"),
        description("m=audio 70000 RTP/AVP 0"),
        description("m=audio 4000 RTP/AVP 300", "a=rtpmap:300 PCMU/8000"),
        description("m=audio 4000 RTP/AVP 0", address="media.example"),
        description("m=audio 4000 RTP/AVP 0", address="233.252.0.1"),
    ],
)
def test_what_we_cannot_speak_is_unacceptable(offer):
    with pytest.raises(sdp.Unacceptable):
        sdp.read(offer)


@given(st.integers(0, 110), st.integers(0, 5), st.text(" \r\n/:=-09amc", max_size=4))
def test_a_damaged_offer_is_refused_or_answered_consistently(at, cut, noise):
    offer = description("m=audio 4000 RTP/AVP 0 96", "a=rtpmap:96 telephone-event/8000")
    with contextlib.suppress(sdp.Unacceptable):
        remote = sdp.read(offer[:at] + noise + offer[at + cut :])
        answer = sdp.LocalMedia(("192.0.2.2", 5000)).answer(remote)
        assert f"a=rtpmap:{remote.formats.audio_type} {remote.formats.codec.name}/8000" in answer
