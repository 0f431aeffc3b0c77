// What the two chips share: emulated time, which passes only when told to, USB serial, and the
// flash chip that neither library has. A subclass gives `step()`, `eraseAt` and `programAt`.

const ERASE_NS = 45e6; // a 4 KB sector, typical for the Pico's W25Q16JV
const PAGE_NS = 400e3; // 256 bytes
const TX_EMPTY = 0x10; // an I2C interrupt
const SILENT = { debug() {}, info() {}, warn() {}, error() {} }; // about registers that they lack

export const FLASH_BASE = 0x10000000;
export const PC = 15;
const LR = 14;

export class Chip {
  constructor(library, mcu, core, registers, flash) {
    Object.assign(this, { library, mcu, core, registers, clock: mcu.clock });
    mcu.logger = SILENT;
    mcu.flash.set(flash);
    mcu.i2c.forEach(repairI2cAbort);
    this.flashWrites = 0;
    this.usb = new library.USBCDC(mcu.usbCtrl);
    this.unsent = [];
  }

  run(ms) {
    const { clock, core, registers, usb } = this;
    const end = clock.nanos + ms * 1e6;
    while (clock.nanos < end) {
      while (this.unsent.length && !usb.txFIFO.full) usb.sendSerialByte(this.unsent.shift());
      const pause = Math.min(end, clock.nanos + 1e6);
      const cycleNs = 1e9 / this.mcu.clkSys;
      while (clock.nanos < pause) {
        const pc = registers[PC];
        if (core.waiting) {
          const untilAlarm = clock.nextAlarm ? clock.nanosToNextAlarm : Infinity;
          clock.tick(Math.min(untilAlarm, pause - clock.nanos));
        } else if (pc === this.eraseAt || pc === this.programAt) {
          this.writeFlash(pc === this.eraseAt);
        } else {
          clock.tick(this.step() * cycleNs);
        }
      }
    }
  }

  // Stands in for the boot ROM's flash_range_erase(offset, count) and
  // flash_range_program(offset, data, count), and returns to their caller.
  writeFlash(erase) {
    const { mcu, registers } = this;
    const [offset, second, third] = registers;
    if (erase) mcu.flash.fill(0xff, offset, offset + second);
    else for (let i = 0; i < third; i++) mcu.flash[offset + i] &= mcu.readUint8(second + i);
    registers[PC] = registers[LR] & ~1;
    this.flashWrites++;
    this.clock.tick(erase ? (second / 4096) * ERASE_NS : (third / 256) * PAGE_NS);
  }

  // Makes a ring oscillator's RANDOMBIT register repeat from run to run. Returns its generator.
  seedRandomBit(oscillator, register, seed) {
    let state = (seed * 2654435761) | 1;
    const xorshift = () => {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return state >>> 0;
    };
    oscillator.readUint32 = (offset) => (offset === register ? (xorshift() >>> 7) & 1 : 0xffffffff);
    return xorshift;
  }
}

// When nobody answers, the chip empties its queue and says so. Neither library says so, and the
// SDK, which waits to hear it, would time out and leave the failure for the next write to find.
function repairI2cAbort(bus) {
  const abort = bus.abort.bind(bus);
  bus.abort = (reason) => {
    abort(reason);
    bus.setInterrupts(TX_EMPTY);
  };
}
