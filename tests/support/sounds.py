"""Seeded imitations of what a phone picks up besides speech, and a telephone channel."""

import numpy as np

from speech.audio import RATE_HZ, frame_powers, power, to_pcm, to_samples, whole_frames
from telephony.rtp.g711 import PCMU


def _times(seconds):
    return np.arange(round(seconds * RATE_HZ)) / RATE_HZ


def _band(samples, low_hz, high_hz):
    hertz = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE_HZ), 1)
    gain = 1 / np.sqrt((1 + (low_hz / hertz) ** 8) * (1 + (hertz / high_hz) ** 24))
    return np.fft.irfft(np.fft.rfft(samples) * gain, len(samples))


def _peaking(samples, peak):
    return whole_frames(to_pcm(samples * peak / np.abs(samples).max()))


def _scattered(sound, seconds, every_s, seed):
    chance, scene = np.random.default_rng(seed), np.zeros(round(seconds * RATE_HZ))
    for at in np.arange(0, seconds - 1, every_s):
        piece = sound(chance) * chance.uniform(0.3, 1)
        start = round((at + chance.uniform(0, 0.4)) * RATE_HZ)
        scene[start : start + len(piece)] += piece
    return _peaking(scene, 0.6)


def silence(seconds):
    return whole_frames(bytes(2 * round(seconds * RATE_HZ)))


def hiss(seconds, dbfs=-30, seed=0):
    return to_pcm(np.random.default_rng(seed).normal(0, power(dbfs) ** 0.5, round(seconds * RATE_HZ)))


def clap(seed=0):
    t = _times(0.12)
    return _peaking(
        _band(np.random.default_rng(seed).normal(size=len(t)), 600, 3000) * np.exp(-t / 0.02), 0.8
    )


def cough(seed=0):
    """Two bursts of breath, each with a little voice at its end."""
    chance, t = np.random.default_rng(seed), _times(0.22)
    voice = sum(np.sin(2 * np.pi * n * (190 * t - 120 * t**2)) / n for n in range(2, 9)) * (t > 0.1)
    bursts = [(_band(chance.normal(size=len(t)), 300, 1800) + 0.5 * voice) * np.exp(-t / 0.08) for _ in "ab"]
    return _peaking(np.concatenate(bursts), 0.6)


def hum():
    """A closed mouth: a falling tone, and little above its second harmonic."""
    t = _times(0.4)
    phase = 2 * np.pi * (150 * t - 45 * t**2)
    murmur = sum(np.sin(n * phase) * gain for n, gain in enumerate((1, 0.8, 0.15, 0.05, 0.02, 0.03, 0.03), 1))
    return _peaking(murmur * np.sin(np.pi * t / t[-1]) ** 0.5, 0.2)


def dishes(seconds, seed=0):
    def clink(chance):
        t = _times(0.4)
        return sum(np.sin(2 * np.pi * hz * t) for hz in chance.uniform(900, 3400, 4)) * np.exp(-t / 0.06)

    return _scattered(clink, seconds, 0.5, seed)


def dog(seconds, seed=0):
    def bark(chance):
        t = _times(chance.uniform(0.15, 0.3))
        swell = np.sin(np.pi * t / t[-1])
        phase = 2 * np.pi * np.cumsum(chance.uniform(350, 500) * (0.7 + 0.3 * swell)) / RATE_HZ
        growl = sum(np.sin(n * phase) / n for n in range(1, 7)) + 0.6 * chance.normal(size=len(t))
        return _band(growl, 400, 1800) * swell**2

    return _scattered(bark, seconds, 0.9, seed)


def scaled(pcm, decibels):
    return to_pcm(to_samples(pcm) * power(decibels) ** 0.5)


def speech_power(pcm):
    """Of the frames that hold the speech, so that silence around it does not count."""
    powers = frame_powers(to_samples(pcm))
    return float(powers[powers > powers.max() * power(-20)].mean())


def at_level(pcm, dbfs):
    return scaled(pcm, dbfs - 10 * np.log10(speech_power(pcm)))


def mixed(speech, noise, snr_db, lead_s=1.0):
    """`speech` with `lead_s` of the noise before and after it."""
    padded = to_samples(silence(lead_s) + speech + silence(lead_s))
    under = np.resize(to_samples(noise), len(padded))
    gain = np.sqrt(speech_power(speech) / power(snr_db) / max(np.mean(under**2), 1e-12))
    return to_pcm(padded + gain * under)


def by_phone(pcm):
    """Through a 300 to 3400 Hz filter and G.711."""
    return PCMU.decode(PCMU.encode(to_pcm(_band(to_samples(pcm), 300, 3400))))
