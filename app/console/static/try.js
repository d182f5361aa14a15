// Try it: one WebSocket carries audio both ways, keys and typed words out, and turns in.

const part = (id) => document.getElementById(id);
const plain = (name) => name.replaceAll(/[_.]/g, " ").replace(/^./, (first) => first.toUpperCase());
const FACTS = ["stage", "intent", "slots", "sources", "delay", "outcome"];
const KEY_WAIT_MS = 1200; // typed keys are one entry, ended by # or a pause

let call = null;

function fail(text) {
  part("fault").textContent = text;
  part("fault").hidden = !text;
}

function showControls(status) {
  part("status").textContent = status;
  part("talk").hidden = part("chat").hidden = part("language").disabled = part("name").disabled = Boolean(call);
  part("hang-up").hidden = !call;
  part("keypad").disabled = !call?.isOpen;
  part("typing").hidden = !call?.isOpen || call.by !== "text";
}

function say(who, text, language = "") {
  const line = Object.assign(document.createElement("p"), { className: who, dir: "auto", lang: language });
  const name = Object.assign(document.createElement("span"), { className: "unseen" });
  name.textContent = who === "bot" ? "Bot: " : "You: ";
  line.append(name, text);
  part("nothing").hidden = true;
  part("turns").hidden = false;
  part("turns").append(line);
  part("turns").scrollTop = part("turns").scrollHeight;
}

function showTurn(turn) {
  if (!call.isOpen) {
    call.isOpen = true;
    showControls(call.by === "voice" ? "On the line. Speak whenever you like." : "Send nothing to stay silent.");
    if (call.by === "text") part("words").focus();
  }
  if (turn.heard && turn.intent) say("caller", turn.heard);
  if (turn.reply) say("bot", turn.reply, turn.language);
  const slots = Object.entries(turn.slots).map(([name, value]) => `${plain(name)}: ${value.toLocaleString("en-IN")}`);
  const facts = {
    stage: plain(turn.stage),
    intent: plain(turn.intent ?? ""),
    slots: slots.join("\n"),
    sources: turn.sources.join("\n"),
    outcome: plain(turn.outcome ?? ""),
  };
  for (const [id, text] of Object.entries(facts)) part(id).textContent = text || "–";
}

function receive({ data }) {
  if (data instanceof ArrayBuffer) return call.audio.port.postMessage(data, [data]);
  const message = JSON.parse(data);
  if (message.type === "turn") showTurn(message);
  if (message.type === "flush") call.audio.port.postMessage(null);
  if (message.type === "delay") part("delay").textContent = `${message.ms} ms`;
  if (message.type === "fault") fail(message.text);
}

async function openMicrophone(own) {
  if (!navigator.mediaDevices) throw new Error("A browser gives the microphone only to an https address or localhost.");
  own.context = new AudioContext({ latencyHint: "interactive" });
  own.microphone = await navigator.mediaDevices
    .getUserMedia({ audio: { echoCancellation: true, noiseSuppression: true, channelCount: 1 } })
    .catch(() => Promise.reject(new Error("The microphone cannot be used: allow it in the address bar, or type.")));
  await own.context.audioWorklet.addModule("/console/static/try-line.js");
  const mono = { channelCount: 1, channelCountMode: "explicit", outputChannelCount: [1] };
  own.audio = new AudioWorkletNode(own.context, "line", mono);
  own.audio.port.onmessage = ({ data }) => own.isOpen && own.socket.send(data);
  own.context.createMediaStreamSource(own.microphone).connect(own.audio).connect(own.context.destination);
}

async function start(by) {
  const own = (call = { by, keys: "" });
  fail("");
  part("turns").replaceChildren();
  for (const id of FACTS) part(id).textContent = "–";
  showControls("Connecting. A language's first use can take a minute or more.");
  part("hang-up").focus();
  try {
    if (by === "voice") await openMicrophone(own);
  } catch (error) {
    if (call === own) fail(error.message);
    return end(own);
  }
  if (call !== own) return end(own);
  const socket = (own.socket = new WebSocket(`${location.origin.replace("http", "ws")}/console/try/line`));
  socket.binaryType = "arraybuffer";
  const variant = new URLSearchParams(location.search).get("variant");
  socket.onopen = () => socket.send(JSON.stringify({ by, variant, language: part("language").value, name: part("name").value }));
  socket.onmessage = receive;
  socket.onerror = () => call === own && fail("The server cannot be reached, or has too many rehearsals: reload the page.");
  socket.onclose = ({ reason }) => (reason && fail(reason), end(own));
}

function end(own) {
  own.isOpen = false;
  own.socket?.close();
  own.microphone?.getTracks().forEach((track) => track.stop());
  if (own.context?.state !== "closed") own.context?.close();
  if (call !== own) return;
  call = null;
  showControls("The call has ended.");
  part(own.by === "voice" ? "talk" : "chat").focus();
}

function sendKeys(own) {
  if (!own.isOpen) return;
  say("caller", `Pressed ${own.keys}`);
  own.socket.send(JSON.stringify({ key: own.keys }));
  own.keys = "";
}

part("keypad").onclick = ({ target }) => {
  if (!target.value) return;
  call.keys += target.value;
  clearTimeout(call.keyTimer);
  if (call.by === "voice" || target.value === "#") sendKeys(call);
  else call.keyTimer = setTimeout(sendKeys, KEY_WAIT_MS, call);
};

part("typing").onsubmit = (event) => {
  event.preventDefault();
  say("caller", part("words").value || "(silence)");
  call.socket.send(JSON.stringify({ text: part("words").value }));
  part("words").value = "";
};

part("talk").onclick = () => start("voice");
part("chat").onclick = () => start("text");
part("hang-up").onclick = () => end(call);
