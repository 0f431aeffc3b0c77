// The link to Python in a worker, whose files are kept in this browser. One tab has them at a time.

import { forgetCompiled, keepCompiled, readCompiled } from "./compiled.js";
import { Link } from "./link.js";
import { Storage } from "./storage.js";
import { choosePort, hasWebSerial, releaseUsb, usbForPython } from "./usb.js";

const LOCK = "matchbox-brain";
const RELOAD_MS = 1000; // how long a tab that is going may still hold the lock

/** @type {Worker | undefined} */
let worker;
let waiting = new AbortController();

/** @param {string} text */
const post = (text) => worker?.postMessage(text);

/** @param {string} name */
const carried = (name) => document.getElementById(`carried-${name}`)?.textContent ?? "";

/** @param {string} packed gzipped, in base64 */
function unpack(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/**
 * @param {"other_tab" | "failed"} status
 * @param {string} [detail]
 */
function stop(status, detail) {
  worker?.terminate();
  worker = undefined;
  releaseUsb();
  if (status === "failed") forgetCompiled();
  link.report(status, detail);
}

async function start() {
  link.report("starting");
  const edition = carried("edition");
  const python = new Worker(carried("worker"), { type: "module" });
  worker = python;
  const storage = new Storage(
    (...outcome) => python.postMessage(outcome),
    () => worker === python && stop("other_tab"),
  );
  python.onerror = (event) => stop("failed", event.message);
  python.onmessage = ({ data }) => {
    if (worker !== python) return;
    const message = typeof data === "string" ? JSON.parse(data) : data;
    if (message.write) storage.write(message.number, message.write);
    else if (message.compiled) keepCompiled(edition, message.compiled);
    else if (message.failed) stop("failed", message.failed);
    else storage.written.then(() => worker === python && link.hear(message));
  };
  const seed = new URLSearchParams(location.search).get("seed");
  const stored = JSON.stringify({
    ...(await storage.open()),
    seed,
    language: document.documentElement.lang,
  });
  const compiled = await readCompiled(edition);
  const archive = await unpack(carried("archive"));
  if (worker !== python) return; // another tab has taken over meanwhile
  const usb = usbForPython();
  python.postMessage({ archive, compiled, stored, usb }, [archive, usb]);
  // The worker makes a start while this is unpacked.
  const wasm = await unpack(carried("wasm"));
  python.postMessage(wasm, [wasm]);
}

/** @param {boolean} steal whether to take the lock from another tab, rather than wait for it */
async function claim(steal) {
  waiting.abort();
  waiting = new AbortController();
  const { signal } = waiting;
  const busy = setTimeout(() => signal.aborted || link.report("other_tab"), RELOAD_MS);
  /** It never settles, so the lock is held for as long as the tab lasts. */
  function run() {
    clearTimeout(busy);
    start().catch((error) => stop("failed", String(error)));
    return new Promise(() => {});
  }
  try {
    await navigator.locks.request(LOCK, steal ? { steal } : { signal }, run);
  } catch (error) {
    if (signal.aborted) return;
    // Where there are no locks, storage.js still keeps one tab from writing over another.
    if (/** @type {Error} */ (error).name !== "AbortError") return run();
    stop("other_tab");
    claim(false);
  }
}

function connect() {
  claim(false);
  const offline = document.querySelector("meta[name=offline]")?.getAttribute("content");
  if (offline) navigator.serviceWorker?.register(offline).catch(console.warn);
}

function takeOver() {
  if (!worker) claim(true);
}

const usb = () => (hasWebSerial() ? "browser" : "none");

export const link = new Link("standalone", { connect, post, takeOver, usb, choosePort });
