"""G.711, the sender and the receiver, on virtual time."""

import itertools
import struct

import numpy as np
import pytest
from aiortp import RtpPacket
from hypothesis import example, given
from hypothesis import strategies as st

from speech.audio import FRAME_S
from telephony.line import Audio, KeyPress
from telephony.rtp.formats import KEYS, Formats
from telephony.rtp.g711 import PCMA, PCMU
from telephony.rtp.receiver import GAP_WAIT_S, Receiver
from telephony.rtp.sender import Sender

FORMATS = Formats(PCMU, 0, 96)
SILENCE = Audio(bytes(320))


def frame(index):
    return Audio(PCMU.decode(bytes([index]) * 160))


def audio(index, first=0, ssrc=1):
    return RtpPacket(0, 0, (first + index) % 65536, (index * 160 - 800) % 2**32, ssrc, bytes([index]) * 160)


def key(sequence, timestamp, code, end=False, ssrc=1):
    return RtpPacket(96, 0, sequence, timestamp, ssrc, struct.pack("!BBH", code, end << 7, 160))


def received(packets):
    receiver = Receiver(FORMATS)
    return [event for packet in packets for event in receiver.receive(packet, 0)] + receiver.expire(1)


@pytest.mark.parametrize(
    ("codec", "levels"),
    [
        (PCMU, {0xFF: 0, 0xFE: 8, 0x80: 32124, 0x00: -32124}),
        (PCMA, {0xD5: 8, 0x55: -8, 0xAA: 32256, 0x2A: -32256}),
    ],
)
def test_g711_has_the_standard_levels_and_picks_the_nearest(codec, levels):
    assert np.frombuffer(codec.decode(bytes(levels)), np.int16).tolist() == list(levels.values())
    assert codec.silence == bytes([next(iter(levels))]) * 160
    samples = np.arange(-32768, 32768)
    back = np.frombuffer(codec.decode(codec.encode(samples.astype(np.int16).tobytes())), np.int16)
    assert (np.abs(back - samples) <= np.abs(samples) / 30 + 8).all()


def test_a_clean_line_is_not_delayed_even_as_the_counters_wrap():
    receiver = Receiver(FORMATS)
    for index in range(10):
        assert receiver.receive(audio(index, first=65530), 0) == [frame(index)]
        assert receiver.deadline is None


def test_a_gap_is_waited_for_and_then_concealed():
    receiver = Receiver(FORMATS)
    receiver.receive(audio(0), 0)
    assert receiver.receive(audio(3), 1) == receiver.expire(1 + GAP_WAIT_S / 2) == []
    assert receiver.expire(receiver.deadline) == [frame(0), SILENCE, frame(3)]
    assert receiver.receive(audio(1), 2) == []


@given(st.permutations([*range(1, 20), 3, 3, 7]), st.integers(0, 65535))
def test_any_order_and_any_duplicates_come_out_right(order, first):
    assert received(audio(index, first) for index in [0, *order]) == [frame(index) for index in range(20)]


@given(st.sets(st.integers(1, 28)))
def test_loss_never_changes_the_length(lost):
    events = received(audio(index) for index in range(30) if index not in lost)
    assert len(events) == 30
    assert all(events[index] == frame(index) for index in range(30) if index not in lost)


@pytest.mark.parametrize("restart", [{"ssrc": 2}, {"first": 30000}, {"first": 60000}])
def test_a_sender_that_starts_afresh_is_followed_at_once(restart):
    receiver = Receiver(FORMATS)
    receiver.receive(audio(0), 0)
    assert receiver.receive(audio(9, **restart), 0) == [frame(9)]


def paced(packets):
    receiver = Receiver(FORMATS)
    return [
        event
        for slot, packet in enumerate(packets)
        for event in receiver.expire(slot * FRAME_S) + receiver.receive(packet, slot * FRAME_S)
    ]


def test_a_stray_packet_from_the_future_costs_no_speech():
    assert paced([audio(0), *map(audio, [40, *range(1, 30)])]) == [frame(index) for index in range(30)]


def test_the_stream_goes_on_at_once_after_packets_that_jump_about():
    events = paced([audio(0), audio(0, first=30000), audio(40), audio(1), audio(2)])
    assert events[-2:] == [frame(1), frame(2)]


def test_a_sender_that_steps_back_a_little_is_followed_soon():
    assert paced([audio(45), *map(audio, range(40))])[1:] == [frame(index) for index in range(10, 40)]


def test_the_far_end_may_send_whatever_we_offered():
    a_law, press = audio(1), key(2, 5, 7)
    a_law.payload_type, press.payload_type = 8, 101
    assert received([audio(0), a_law, press]) == [frame(0), Audio(PCMA.decode(a_law.payload)), KeyPress("7")]


def test_keys_on_a_stream_of_their_own_leave_the_audio_alone():
    packets = [audio(0), key(900, 5, 1, ssrc=2), audio(2), key(901, 5, 1, True, ssrc=2), audio(1)]
    assert received(packets) == [frame(0), KeyPress("1"), frame(1), frame(2)]


def test_a_key_held_for_long_is_one_press():
    assert received([key(1, 0, 11), key(2, 65535, 11), key(3, 65535, 11, end=True)]) == [KeyPress("#")]


@given(
    st.lists(
        st.builds(
            RtpPacket,
            payload_type=st.sampled_from([0, 13, 96]),
            sequence_number=st.integers(-60, 60).map(lambda number: number % 65536),
            timestamp=st.integers(0, 2**32 - 1),
            ssrc=st.integers(1, 2),
            payload=st.binary(max_size=6),
        )
    )
)
def test_nonsense_gives_only_well_formed_events(packets):
    for event in received(packets):
        assert event.key in KEYS if isinstance(event, KeyPress) else event.pcm and len(event.pcm) % 2 == 0


def run(sender, start, end):
    """(time, packet) for all that is sent between two times, by a driver that is never late."""
    sent = []
    while (now := max(start, sender.due)) < end:
        sent += [(now, RtpPacket.parse(packet)) for packet in sender.tick(now)]
    return sent


def test_speech_starts_at_once_and_what_follows_it_keeps_the_pace():
    sender = Sender(FORMATS)
    run(sender, 0, 0.105)
    sender.play(frame(1).pcm, 0.105)
    [(first_at, first)] = run(sender, 0.105, 0.106)
    sender.play(frame(2).pcm, 0.106)
    [(second_at, second)] = run(sender, 0.106, 0.13)
    assert (first_at, second_at) == pytest.approx((0.105, 0.125))
    assert (first.marker, second.marker, second.payload[0]) == (1, 0, 2)


@given(st.lists(st.tuples(st.floats(0, 0.1), st.integers(0, 4)), max_size=30))
def test_the_stream_never_drifts_or_drops_a_frame(plays):
    sender, sent, now, queued = Sender(FORMATS), [], 0, []
    for index, (wait_s, frames) in enumerate(plays):
        sent += run(sender, now, now := now + wait_s)
        sender.play(frame(index).pcm * frames, now)
        queued += [index] * frames
    sent += run(sender, now, 6)
    assert [packet.payload[0] for _, packet in sent if packet.payload != PCMU.silence] == queued
    assert all(-1e-9 <= slot * FRAME_S - at <= FRAME_S + 1e-9 for slot, (at, _) in enumerate(sent))
    for (_, before), (_, after) in itertools.pairwise(sent):
        assert (after.timestamp - before.timestamp) % 2**32 == 160
        assert (after.sequence_number - before.sequence_number) % 2**16 == 1


def test_nothing_is_owed_for_the_time_that_the_phone_rang():
    sender = Sender(FORMATS)
    sender.start(0.15)
    sender.play(frame(1).pcm * 20, 0.15)
    assert len(run(sender, 0.15, 0.16)) == 1


def test_a_long_stall_is_skipped_and_not_sent_as_a_burst():
    sender = Sender(FORMATS)
    sender.play(frame(1).pcm * 100, 0)
    assert len(run(sender, 5.001, 5.002)) == 1
    assert sender.stop() == pytest.approx(99 * FRAME_S)


@given(st.text(KEYS, max_size=6), st.sets(st.integers(0, 70), max_size=6))
@example(keys="000001", lost={8})
def test_each_press_is_heard_once_whichever_packets_are_lost(keys, lost):
    sender = Sender(FORMATS)
    sender.press(keys)
    events = received(packet for index, (_, packet) in enumerate(run(sender, 0, 2)) if index not in lost)
    assert "".join(event.key for event in events if isinstance(event, KeyPress)) == keys


def test_keys_that_cannot_be_sent_are_refused():
    with pytest.raises(ValueError, match="among"):
        Sender(FORMATS).press("1x")
    with pytest.raises(ValueError, match="did not agree"):
        Sender(Formats(PCMU, 0)).press("1")
