"""The few plain components that both builds share. hardware/circuit.md gives the reasons."""

RESISTOR_OHMS = 330  # in the lights' data line, and in series with the piezo
CAPACITOR_UF = 220
FUSE_HOLD_MA = 750  # the most that it is sure to pass
DIODE = "1N4001"
LEVEL_SHIFTER = "74AHCT125"

RESISTOR = f"{RESISTOR_OHMS} Ω"
CAPACITOR = f"{CAPACITOR_UF} µF"
FUSE = f"{FUSE_HOLD_MA} mA"
