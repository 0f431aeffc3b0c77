// The link to `matchbox`'s own server, which is tried again for as long as it is away.

import { Link } from "./link.js";

const RETRY_MS = 1000;

/** @type {WebSocket} */
let socket;

function connect() {
  socket = new WebSocket(`ws://${location.host}/link${location.search}`);
  socket.onmessage = (event) => link.hear(JSON.parse(event.data));
  socket.onclose = () => {
    link.report("lost");
    setTimeout(connect, RETRY_MS);
  };
}

export const link = new Link("served", { connect, post: (text) => socket.send(text) });
