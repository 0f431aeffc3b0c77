"""Everything that runs on the computer. It imports the firmware; never the reverse."""

from host_sim.bytecode import keep_caches_out_of_firmware

keep_caches_out_of_firmware()
