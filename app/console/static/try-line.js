// The audio thread's side of a call: the microphone to 8 kHz frames, and the bot's 8 kHz audio to the speakers.

const LINE_HZ = 8000;
const FRAME_SAMPLES = 160;
const CUTOFF_HZ = 3650;
const REACH_S = 0.004; // of the filter, to each side
const STEPS = 2048; // in its table

// A sinc under a Blackman window.
const KERNEL = Float32Array.from({ length: STEPS + 1 }, (_, step) => {
  const turn = (Math.PI * step) / STEPS;
  const phase = 2 * CUTOFF_HZ * REACH_S * turn;
  return (step ? Math.sin(phase) / phase : 1) * (0.42 + 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn));
});

class Resampler {
  constructor(fromHz, toHz) {
    this.stride = fromHz / toHz;
    this.reach = Math.ceil(fromHz * REACH_S);
    this.scale = STEPS / (fromHz * REACH_S);
    this.gain = (2 * CUTOFF_HZ) / fromHz;
    this.clear();
  }

  clear() {
    this.held = new Float32Array(this.reach);
    this.at = this.reach;
  }

  add(samples) {
    const used = Math.floor(this.at) - this.reach;
    const held = new Float32Array(this.held.length - used + samples.length);
    held.set(this.held.subarray(used));
    held.set(samples, this.held.length - used);
    this.held = held;
    this.at -= used;
  }

  // Null until more has been added.
  next() {
    const middle = Math.floor(this.at);
    if (middle + this.reach >= this.held.length) return null;
    let sum = 0;
    for (let index = middle - this.reach + 1; index <= middle + this.reach; index++) {
      sum += this.held[index] * (KERNEL[Math.round(Math.abs(index - this.at) * this.scale)] ?? 0);
    }
    this.at += this.stride;
    return sum * this.gain;
  }
}

class Line extends AudioWorkletProcessor {
  heard = new Resampler(sampleRate, LINE_HZ);
  spoken = new Resampler(LINE_HZ, sampleRate);
  frame = new Int16Array(FRAME_SAMPLES);
  filled = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }) =>
      data ? this.spoken.add(Float32Array.from(new Int16Array(data), (one) => one / 32768)) : this.spoken.clear();
  }

  process([[microphone]], [[speakers]]) {
    if (microphone) this.heard.add(microphone);
    for (let sample; (sample = this.heard.next()) !== null; ) {
      this.frame[this.filled++] = 32767 * Math.max(-1, Math.min(1, sample));
      this.filled %= FRAME_SAMPLES;
      if (!this.filled) this.port.postMessage(this.frame.buffer);
    }
    for (let index = 0; index < speakers.length; index++) speakers[index] = this.spoken.next() ?? 0;
    return true;
  }
}

registerProcessor("line", Line);
