// The chip of a Pico 2 or Pico 2 W: the first Arm core of rp2350js, started in its own boot ROM.
// Its cycle counts are not the real chip's, so it shows what happens but not how fast.

import { Chip, FLASH_BASE, PC } from './chip.mjs';
import { isPinInstruction, runPinInstruction } from './rp2350_pins.mjs';
import { repairChip } from './rp2350_repairs.mjs';

const CLOCK_HZ = 150e6;
const RAM_BASE = 0x20000000;
const INTERRUPT_CYCLES = 12;
const [RING_OSCILLATOR, RANDOMBIT, RANDOM_GENERATOR] = [0x400e8, 0x20, 0x400f0];

export class Rp2350 extends Chip {
  constructor(rp2350js, { flash, seed }) {
    const mcu = new rp2350js.RP2350({ coreArch: 'arm' });
    super(rp2350js, mcu, mcu.core0, mcu.core0.regs.r, flash);
    mcu.clkSys = mcu.clkPeri = CLOCK_HZ;
    const rom = Buffer.from(mcu.bootrom.buffer);
    this.eraseAt = romFunction(rom, 'RE');
    this.programAt = romFunction(rom, 'RP');
    const xorshift = this.seedRandomBit(mcu.peripherals[RING_OSCILLATOR], RANDOMBIT, seed);
    mcu.peripherals[RANDOM_GENERATOR].nextWord = xorshift;
    repairChip(mcu);
  }

  // Runs one instruction, and returns how many cycles it took.
  step() {
    const { core, registers } = this;
    // First, as an interrupt changes which instruction is next.
    if (core.interruptsUpdated && core.checkForInterrupts()) return INTERRUPT_CYCLES;
    const cycles = registers[PC] < FLASH_BASE ? core.executeInstruction() : this.stepOutsideRom();
    registers[PC] &= ~1; // a load into the PC leaves the Thumb bit there
    return cycles;
  }

  // Looks out for the two kinds of instruction that the library gets wrong.
  stepOutsideRom() {
    const { core, mcu, registers } = this;
    const pc = registers[PC];
    const halfwords = pc < RAM_BASE ? mcu.flash16 : mcu.sram16;
    const index = (pc & 0xffffff) >> 1;
    const first = halfwords[index];
    const second = halfwords[index + 1];
    if (isPinInstruction(first, second)) {
      if (this.conditionHolds()) runPinInstruction(mcu.sio, registers, first, second);
      this.skipWideInstruction();
      return 1;
    }
    // ADR.W counts from the PC rounded down to a word, and the library does not round.
    const overshoots = pc & 2 && isWideAdr(first, second) && this.conditionHolds();
    const cycles = core.executeInstruction();
    if (overshoots) registers[second >> 8] -= 2;
    return cycles;
  }

  // Inside an if-then block, an instruction only runs on the condition at the top of ITSTATE.
  conditionHolds() {
    const { regs } = this.core;
    return !regs.itState || this.library.conditionPassed(regs, regs.itState >> 4);
  }

  skipWideInstruction() {
    const { regs } = this.core;
    const blockGoesOn = regs.itState & 0b111;
    regs.itState = blockGoesOn ? (regs.itState & 0xe0) | ((regs.itState << 1) & 0x1f) : 0;
    this.registers[PC] += 4;
  }
}

function isWideAdr(first, second) {
  const opcode = first & 0xfbff;
  return (opcode === 0xf20f || opcode === 0xf2af) && !(second & 0x8000);
}

// An entry of the ROM's table is two letters, flags, and an address for each flag that is set.
function romFunction(rom, code) {
  const BELOW_SECURE_ARM = 0b11; // the two RISC-V flags
  const bitsSet = (bits) => (bits ? (bits & 1) + bitsSet(bits >> 1) : 0);
  const after = (entry, mask) => entry + 4 + 2 * bitsSet(rom.readUInt16LE(entry + 2) & mask);
  let entry = rom.readUInt16LE(0x14);
  while (rom.toString('latin1', entry, entry + 2) !== code) entry = after(entry, 0xffff);
  return rom.readUInt16LE(after(entry, BELOW_SECURE_ARM)) & ~1;
}
