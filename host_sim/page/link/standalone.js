// The link to Python in a worker, whose files are kept in this browser. One tab has them at a time.

import { forgetCompiled, keepCompiled, readCompiled } from "./compiled.js";
import { Link } from "./link.js";
import { Storage } from "./storage.js";

const LOCK = "matchbox-brain";
const RELOAD_MS = 1000; // how long a tab that is going may still hold the lock

/** @type {Worker | undefined} */
let worker;

/** @param {string} text */
const post = (text) => worker?.postMessage(text);

/** @param {string} name */
const carried = (name) => document.getElementById(`carried-${name}`)?.textContent ?? "";

/**
 * @param {"other_tab" | "failed"} status
 * @param {string} [detail]
 */
function stop(status, detail) {
  worker?.terminate();
  worker = undefined;
  if (status === "failed") forgetCompiled();
  link.report(status, detail);
}

async function start() {
  link.report("starting");
  const edition = carried("edition");
  const python = new Worker(carried("worker"), { type: "module" });
  worker = python;
  const storage = new Storage(
    (error, detail) => python.postMessage([error, detail]),
    () => worker === python && stop("other_tab"),
  );
  python.onerror = (event) => stop("failed", event.message);
  python.onmessage = ({ data }) => {
    const message = typeof data === "string" ? JSON.parse(data) : data;
    if (message.write) storage.write(message.write);
    else if (message.compiled) keepCompiled(edition, message.compiled);
    else if (message.failed) stop("failed", message.failed);
    else link.hear(message);
  };
  const seed = new URLSearchParams(location.search).get("seed");
  const stored = JSON.stringify({ ...(await storage.open()), seed });
  const compiled = await readCompiled(edition);
  python.postMessage({ wasm: carried("wasm"), archive: carried("archive"), compiled, stored });
}

/** Never settles, unless it fails, so a lock is held for as long as the tab lasts. */
const run = () => new Promise(() => start().catch((error) => stop("failed", String(error))));

/** @param {LockOptions} options */
async function claim(options) {
  try {
    await navigator.locks.request(LOCK, options, run);
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "TimeoutError" || name === "AbortError") stop("other_tab");
    else run(); // there are no locks here, but storage.js has a guard of its own
  }
}

function connect() {
  claim({ signal: AbortSignal.timeout?.(RELOAD_MS) });
  const offline = document.querySelector("meta[name=offline]")?.getAttribute("content");
  if (offline) navigator.serviceWorker?.register(offline).catch(console.warn);
}

function takeOver() {
  if (!worker) claim({ steal: true });
}

export const link = new Link("standalone", { connect, post, takeOver });
