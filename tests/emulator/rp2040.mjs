// The chip of a Pico or Pico W: Wokwi's rp2040js, with a model of the flash cache.

import { Chip, FLASH_BASE, PC } from './chip.mjs';

const CACHE_MISS_CYCLES = 56; // 8 bytes over the flash bus; an estimate, never calibrated
const [RING_OSCILLATOR, RANDOMBIT] = [0x40060, 0x1c];

export class Rp2040 extends Chip {
  constructor(rp2040js, { flash, bootRom, seed }) {
    const mcu = new rp2040js.Simulator().rp2040;
    mcu.loadBootrom(new Uint32Array(new Uint8Array(bootRom).buffer));
    super(rp2040js, mcu, mcu.core, mcu.core.registers, flash);
    this.eraseAt = romFunction(bootRom, 'RE');
    this.programAt = romFunction(bootRom, 'RP');
    this.modelCache();
    this.seedRandomBit(mcu.peripherals[RING_OSCILLATOR], RANDOMBIT, seed);
    this.registers[PC] = FLASH_BASE;
  }

  // Runs one instruction, and returns how many cycles it took.
  step() {
    this.missed = 0;
    const cycles = this.core.executeInstruction();
    return cycles + this.missed * CACHE_MISS_CYCLES;
  }

  writeFlash(erase) {
    super.writeFlash(erase);
    this.cachedLines.fill(-1);
  }

  // Code runs from flash through a 16 KB, two-way cache with 8-byte lines.
  modelCache() {
    const lines = new Int32Array(2048).fill(-1);
    this.cachedLines = lines;
    for (const name of ['readUint8', 'readUint16', 'readUint32']) {
      const read = this.mcu[name].bind(this.mcu);
      this.mcu[name] = (address) => {
        if (address >>> 24 === FLASH_BASE >>> 24) {
          const line = address >>> 3;
          const newest = (line & 1023) << 1;
          if (lines[newest] !== line) {
            if (lines[newest + 1] !== line) this.missed++;
            lines[newest + 1] = lines[newest];
            lines[newest] = line;
          }
        }
        return read(address);
      };
    }
  }
}

function romFunction(rom, code) {
  let entry = rom.readUInt16LE(0x14);
  while (rom.toString('latin1', entry, entry + 2) !== code) entry += 4;
  return rom.readUInt16LE(entry + 2) & ~1;
}
