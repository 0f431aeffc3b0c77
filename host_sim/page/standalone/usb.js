// Web Serial, worked for web_serial.py. Nothing here knows what the bytes mean.

const BUFFER_BYTES = 65536;
const PICO = { usbVendorId: 0x2e8a, usbProductId: 0x0005 }; // with MicroPython
const TOO_QUICK_MS = 250; // for anybody to have seen the browser's list, and closed it

/** @type {Map<string, SerialPort>} by name, as they were last listed */
let listed = new Map();
/** @type {{port: SerialPort, reader: ReadableStreamDefaultReader, writer: WritableStreamDefaultWriter} | undefined} */
let inUse;
/** @type {MessagePort | undefined} */
let python;
let requests = Promise.resolve();
/** @type {"" | "insecure" | "framed" | "blocked" | "android"} why the list last gave no port */
let refusal = "";

/**
 * Python's waiting needs WebAssembly's promise integration, which came later than Web Serial.
 * An insecure page cannot tell whether the browser has Web Serial, so Connect says that instead.
 */
export const hasWebSerial = () =>
  ("serial" in navigator || !isSecureContext) && "Suspending" in WebAssembly;

/**
 * Show the browser's list, unless it already lets us use a Pico that is plugged in.
 * @param {number[]} makers USB vendor numbers
 */
export async function choosePort(makers) {
  refusal = "";
  if ((await pluggedIn()).some(isPico)) return;
  const began = performance.now();
  try {
    await navigator.serial.requestPort({ filters: makers.map((usbVendorId) => ({ usbVendorId })) });
  } catch (error) {
    refusal = whyRefused(/** @type {Error} */ (error), performance.now() - began);
  }
}

/** @param {SerialPort} port */
function isPico(port) {
  const { usbVendorId, usbProductId } = port.getInfo();
  return usbVendorId === PICO.usbVendorId && usbProductId === PICO.usbProductId;
}

/**
 * A setting or a school's policy gives the same error as closing the list does, only at once.
 * @param {Error} error
 * @param {number} ms
 */
function whyRefused(error, ms) {
  if (!isSecureContext) return "insecure";
  if (error.name === "SecurityError") return self === top ? "blocked" : "framed";
  if (ms < TOO_QUICK_MS) return "blocked";
  return navigator.userAgent.includes("Android") ? "android" : "";
}

/** The end of a channel, for a new worker. */
export function usbForPython() {
  const { port1, port2 } = new MessageChannel();
  python = port1;
  port1.onmessage = ({ data }) => {
    requests = requests.then(() => obey(JSON.parse(data)));
  };
  return port2;
}

/** The worker has gone, and another tab may want the Pico. */
export function releaseUsb() {
  python?.close();
  requests = requests.then(close);
}

/** @param {object} message */
const tell = (message) => python?.postMessage(JSON.stringify(message));

/** None, if the page is refused them. */
async function pluggedIn() {
  const ports = await navigator.serial?.getPorts().catch(() => []);
  return ports?.filter((port) => port.connected) ?? [];
}

/** @param {Record<string, any>} request */
async function obey({ number, ...request }) {
  try {
    if (request.write) write(Uint8Array.from(request.write));
    else if (request.list) tell({ number, answer: await list() });
    else if (request.open) tell({ number, answer: await open(request.open, request.baudRate) });
    else tell({ number, answer: await close() });
  } catch (error) {
    tell({ number, error: String(error) });
  }
}

async function list() {
  listed = new Map((await pluggedIn()).map((port, index) => [`USB ${index + 1}`, port]));
  const ports = Object.fromEntries([...listed].map(([name, port]) => [name, port.getInfo()]));
  return { ports, refusal: [...listed.values()].some(isPico) ? "" : refusal };
}

/**
 * @param {string} name
 * @param {number} baudRate
 */
async function open(name, baudRate) {
  await close();
  const port = /** @type {SerialPort} */ (listed.get(name));
  await port.open({ baudRate, bufferSize: BUFFER_BYTES });
  const { readable, writable } = port;
  if (!readable || !writable) return port.close();
  inUse = { port, reader: readable.getReader(), writer: writable.getWriter() };
  keepReading(inUse.reader);
  await port.setSignals({ dataTerminalReady: true }); // MicroPython says nothing without it
}

/** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
async function keepReading(reader) {
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      tell({ received: [...next.value] });
    }
  } catch (error) {
    // Even an error that the port survives has cost some bytes, so the job must start again.
    if (inUse?.reader === reader) tell({ lost: String(error) });
  }
}

/**
 * It does not wait, so that a Pico which has stopped listening can still be closed.
 * @param {Uint8Array} bytes
 */
function write(bytes) {
  const writer = inUse?.writer;
  writer?.write(bytes).catch((error) => inUse?.writer === writer && tell({ lost: String(error) }));
}

/** A port will not close while its streams are locked. Any step fails if the cable is out. */
async function close() {
  if (!inUse) return;
  const { port, reader, writer } = inUse;
  inUse = undefined;
  await Promise.allSettled([reader.cancel(), writer.abort()]);
  reader.releaseLock();
  writer.releaseLock();
  await Promise.allSettled([port.close()]);
}
