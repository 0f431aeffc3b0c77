// Where rp2350js 2.0.1 differs from the chip in a way that MicroPython notices.

export function repairChip(mcu) {
  repairPinInterrupts(mcu);
  repairSysTick(mcu);
  repairPriorities(mcu);
  repairWaking(mcu);
  repairHandlers(mcu.core0);
  repairAlarms(mcu);
  repairPwm(mcu);
  pretendSecondCore(mcu);
}

// Replaces a method. The new one is handed the old one first.
function wrap(object, method, replacement) {
  object[method] = replacement.bind(null, object[method].bind(object));
}

// It mistakes which register and which pins an address means. There are four kinds of register,
// six of each kind, and four bits for each pin.
function repairPinInterrupts(mcu) {
  const io = mcu.peripherals[0x40028];
  const FIRST = 0x230;
  const KINDS = ['irqStatus', 'irqEnableMask', 'irqForceMask', 'pending'];
  const EDGES = 0b1100;
  const pending = (pin) => (pin.irqStatus & pin.irqEnableMask) | pin.irqForceMask;
  const eachPin = (offset, visit) => {
    const word = (offset - FIRST) / 4;
    const kind = KINDS[Math.floor(word / 6)];
    if (kind) for (let i = 0; i < 8; i++) visit(mcu.gpio[(word % 6) * 8 + i], kind, 4 * i);
  };
  wrap(io, 'readUint32', (read, offset) => {
    if (offset < FIRST) return read(offset);
    let value = 0;
    eachPin(offset, (pin, kind, shift) => {
      value |= (kind === 'pending' ? pending(pin) : pin[kind]) << shift;
    });
    return value >>> 0;
  });
  wrap(io, 'writeUint32', (write, offset, value) => {
    if (offset < FIRST) return write(offset, value);
    eachPin(offset, (pin, kind, shift) => {
      if (kind === 'irqStatus') pin.irqStatus &= ~((io.rawWriteValue >> shift) & EDGES);
      else if (kind !== 'pending') pin[kind] = (value >> shift) & 15;
    });
    mcu.updateIOInterrupt();
  });
}

// It has no SysTick at the right address, and the lights' pulses are timed by it.
function repairSysTick({ ppb, clock, clkSys }) {
  const [CONTROL, RELOAD, CURRENT] = [0xe010, 0xe014, 0xe018];
  const written = { [CONTROL]: 0, [RELOAD]: 0 };
  let zeroAtNs = 0;
  wrap(ppb, 'readUint32ViaCore', (read, offset, core) => {
    if (offset !== CURRENT) return written[offset] ?? read(offset, core);
    const cycles = Math.round(((clock.nanos - zeroAtNs) * clkSys) / 1e9);
    const period = (written[RELOAD] & 0xffffff) + 1;
    return written[CONTROL] & 1 ? (period - (cycles % period)) % period : 0;
  });
  wrap(ppb, 'writeUint32ViaCore', (write, offset, value, core) => {
    if (offset === CURRENT) zeroAtNs = clock.nanos;
    else if (offset in written) written[offset] = value;
    else write(offset, value, core);
  });
}

// It keeps the interrupts' priorities 256 bytes too high.
function repairPriorities({ ppb }) {
  const moved = (offset) => (offset >= 0xe400 && offset < 0xe440 ? offset + 0x100 : offset);
  for (const method of ['readUint32ViaCore', 'writeUint32ViaCore']) {
    wrap(ppb, method, (access, offset, ...rest) => access(moved(offset), ...rest));
  }
}

// A core hears its own SEV, wakes for an interrupt even while they are masked, and is
// interrupted again if the line is still high when the handler returns.
function repairWaking(mcu) {
  const core = mcu.core0;
  const FIRST_INTERRUPT = 16;
  const lines = [];
  core.fireSEV = () => (core.eventRegistered = true);
  mcu.setInterrupt = (line, high) => {
    core.setInterrupt(line, high);
    if (high && !lines[line]) Object.assign(core, { waiting: false, eventRegistered: true });
    lines[line] = high;
  };
  wrap(core, 'exceptionReturn', (leave, code) => {
    const line = core.regs.ipsr - FIRST_INTERRUPT;
    leave(code);
    if (lines[line]) core.setInterrupt(line, true);
  });
}

// It stacks the floating-point registers as whole numbers, so we keep their bits ourselves.
// A fault would only hang MicroPython, so it stops the emulator instead.
function repairHandlers(core) {
  const [FIRST_FAULT, LAST_FAULT] = [3, 7];
  const floatBits = new Uint32Array(core.regs.s.buffer, 0, 16);
  const stack = [];
  wrap(core, 'exceptionEntry', (enter, number) => {
    if (number >= FIRST_FAULT && number <= LAST_FAULT) {
      throw new Error(`the chip faulted at 0x${core.currentInstrAddr.toString(16)}`);
    }
    stack.push(floatBits.slice());
    enter(number);
  });
  wrap(core, 'exceptionReturn', (leave, code) => {
    leave(code);
    floatBits.set(stack.pop());
  });
}

// An alarm can ring just before its microsecond, and the SDK then sleeps on.
function repairAlarms({ peripherals, clock }) {
  const FIRST_ALARM = 0x10;
  const ROUNDING_NS = 0.01;
  for (const timer of [peripherals[0x400b0], peripherals[0x400b8]]) {
    wrap(timer, 'writeUint32', (write, offset, dueUs) => {
      write(offset, dueUs);
      const waitUs = (dueUs - Math.floor(clock.nanos / 1000)) >>> 0;
      const waitNs = waitUs * 1000 - (clock.nanos % 1000) + ROUNDING_NS;
      timer.alarms[(offset - FIRST_ALARM) / 4]?.clockAlarm.schedule(Math.max(waitNs, 0));
    });
  }
}

// Its PWM is an RP2040's, with eight slices. Writes to the other four would land on the
// registers that control them all. A Pico's pins only reach the first eight.
function repairPwm({ pwm, clkSys }) {
  const NINTH_SLICE = 0xa0;
  for (const method of ['readUint32', 'writeUint32']) {
    wrap(pwm, method, (use, offset, value) => (offset < NINTH_SLICE ? use(offset, value) : 0));
  }
  for (const slice of pwm.channels) slice.timer.frequency = clkSys;
}

// A soft reset turns the second core off and on, and waits for it to send a zero.
function pretendSecondCore({ peripherals, sio }) {
  const power = peripherals[0x40018];
  const [FORCE_OFF, SECOND_CORE, MAILBOX] = [0x04, 1 << 24, 0x54];
  wrap(power, 'writeUint32', (write, offset, value) => {
    if (offset !== FORCE_OFF) return write(offset, value);
    const turnedOn = power.frceOff & SECOND_CORE && !(value & SECOND_CORE);
    power.frceOff = value; // the library would drop that bit
    if (turnedOn) sio.writeUint32(MAILBOX, 0, 1);
  });
}
