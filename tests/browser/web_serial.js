// navigator.serial, as https://wicg.github.io/serial/ specifies it, with a test's Pico behind it.
// A headless Chromium has no list to choose from, so this stands in,
// and refuses whatever the real one would.

(() => {
  const refusal = (name) => new DOMException("Refused by the stand-in.", name);

  class Port {
    #state = "closed";
    #terminalReady = false;
    #cable;
    connected = true;
    readable = null;
    writable = null;

    constructor(device) {
      this.device = device;
    }

    getInfo() {
      return { usbVendorId: this.device.vendor, usbProductId: this.device.product };
    }

    async open({ baudRate }) {
      if (this.#state !== "closed") throw refusal("InvalidStateError");
      if (!(baudRate > 0) || baudRate === 1200) throw new TypeError("1200 would restart a Pico.");
      if (!this.connected) throw refusal("NetworkError");
      this.#state = "opening";
      const cable = Object.assign(new WebSocket(this.device.address), { binaryType: "arraybuffer" });
      await new Promise((opened) => cable.addEventListener("open", opened));
      this.#cable = cable;
      this.#state = "opened";
      this.readable = new ReadableStream({
        start: (stream) => {
          cable.onmessage = ({ data }) => this.#terminalReady && stream.enqueue(new Uint8Array(data));
          cable.onclose = () => {
            this.connected = false;
            this.readable = null;
            stream.error(refusal("NetworkError"));
          };
        },
        cancel: () => {
          cable.onmessage = cable.onclose = this.readable = null;
        },
      });
      this.writable = new WritableStream({
        write: (bytes) => {
          if (!this.connected) throw refusal("NetworkError");
          cable.send(bytes);
        },
      });
    }

    async setSignals({ dataTerminalReady }) {
      if (this.#state !== "opened") throw refusal("InvalidStateError");
      this.#terminalReady = dataTerminalReady;
    }

    async close() {
      if (this.#state !== "opened") throw refusal("InvalidStateError");
      await Promise.all([this.readable?.cancel(), this.writable?.abort()]); // unless locked
      this.#state = "closing";
      if (this.#cable.readyState !== WebSocket.CLOSED) {
        this.#cable.close();
        await new Promise((closed) => this.#cable.addEventListener("close", closed));
      }
      this.writable = null;
      this.#terminalReady = false;
      this.#state = "closed";
    }
  }

  // Permission lasts until the cable is pulled, which is the least that a browser gives.
  let allowed;
  const serial = {
    async getPorts() {
      const device = await window.usbDevice();
      if (allowed && allowed.device.number !== device?.number) allowed.connected = false;
      return allowed?.connected ? [allowed] : [];
    },
    async requestPort({ filters }) {
      if (!navigator.userActivation.isActive) throw refusal("SecurityError");
      const device = await window.usbDevice();
      if (!filters.some((each) => each.usbVendorId === device?.vendor)) {
        await new Promise((closed) => setTimeout(closed, 300)); // somebody closes the empty list
        throw refusal("NotFoundError");
      }
      allowed = new Port(device);
      return allowed;
    },
  };
  Object.defineProperty(Navigator.prototype, "serial", { value: serial, configurable: true });
})();
