// The RP2350 sets and reads its pins with instructions for coprocessor 0, which rp2350js decodes
// wrongly. Here each becomes a use of the ordinary pin registers. A Pico has no pin above 31.

const [OUTPUTS, DIRECTIONS, INPUTS] = [0x10, 0x30, 0x04];
const REGISTERS = [OUTPUTS, DIRECTIONS, INPUTS];
const [PUT, SET, CLEAR, FLIP] = [0, 0x08, 0x10, 0x18]; // added to a register's address
const ACTIONS = [PUT, FLIP, SET, CLEAR];
const [WHOLE_WORD, ONE_PIN, NUMBERED_WORD] = [0, 1, 2];

// MCR and MRC move one Arm register, and MCRR and MRRC move two.
export function isPinInstruction(first, second) {
  return (first & 0xfd00) === 0xec00 && (second & 0x0f00) === 0;
}

export function runPinInstruction(sio, registers, first, second) {
  const twoRegisters = !(first & 0x200);
  const reading = first & 0x10;
  const opcode = twoRegisters ? (second >> 4) & 15 : (first >> 5) & 7;
  const address = REGISTERS[(second >> 2) & 3];
  const highPins = second & 1;
  const [main, extra] = [second >> 12, first & 15];

  if (reading) {
    registers[main] = highPins ? 0 : sio.readUint32(address, 0);
    if (twoRegisters) registers[extra] = 0;
    return;
  }
  const write = (action, bits) => sio.writeUint32(address + action, bits, 0);
  const [form, action, value] = [opcode >> 2, ACTIONS[opcode & 3], registers[main]];
  if (form === WHOLE_WORD && !highPins) write(action, value);
  if (form === NUMBERED_WORD && registers[extra] === 0) write(action, value);
  if (form === ONE_PIN && value < 32) {
    const on = !twoRegisters || registers[extra] & 1;
    if (action === PUT) write(on ? SET : CLEAR, 1 << value);
    else if (on) write(action, 1 << value);
  }
}
