"""The steps that put the breadboard build together."""

from host_sim.boards.guides.steps import BUY, Step
from host_sim.language import N_

# fmt: off
GET_THE_PARTS = Step(
    BUY, N_("Get the parts"),
    (
        N_("Buy the parts in the list. Nim needs none of the optional ones. Noughts and crosses "
           "and Hexapawn need the screen."),
        N_("Find small pliers with a wire cutter, a small flat screwdriver, masking tape and a "
           "pen."),
    ),
    N_("You can find each part in the picture. The Pico has two rows of pins underneath, and the "
       "strip is marked 5V, not 12V."),
    pictures=("small-parts",),
)
SAFETY = Step(
    "safety", N_("Safety"),
    (
        N_("<b>An adult must be there</b> while it is built, and whenever it is plugged in. "
           "Unplug it when you leave."),
        N_("<b>It has small parts, and it is not a toy.</b> A child could choke on a button's "
           "cap, a screw or a trimmed leg. Keep it all away from children under three, and count "
           "the four caps when you pack up."),
        N_("<b>Unplug the USB cable before you move any wire.</b> Its 5 volts cannot give you a "
           "shock, but two wires that touch can get hot enough to burn."),
        N_("<b>Power it from USB only:</b> a laptop, an undamaged phone charger or a power bank. "
           "Keep drinks away."),
        N_("<b>If anything smells or smokes, unplug it at once,</b> and let it cool. Never feel "
           "the fuse: one that has tripped can burn you."),
        N_("Do not leave out the fuse, or the cover if visitors will use it."),
    ),
    N_("Everybody who is helping has read this."),
)
SEAT = Step(
    "seat", N_("Seat the Pico"),
    (
        N_("Unplug. Lay the breadboard with column 1 on the left. A hole is named by its row and "
           "its column, such as <b>j7</b>, and row <b>a</b> should be the one nearest to you."),
        N_("If yours is lettered the other way round, do not turn it. Stick masking tape over the "
           "letters at both ends, and write new ones."),
        N_("Find the <b>blue rail</b>: the long row beside the blue or black line at the far "
           "edge. Its holes are joined along its length."),
        N_("Put the Pico across the middle groove, with its USB socket at the left end. Its near "
           "pins go in <b>c1</b> to <b>c20</b>, and its far pins in <b>h1</b> to <b>h20</b>. "
           "Press firmly on both ends, not on the socket."),
    ),
    N_("No bare pin shows under the Pico, and there are two free rows on each side of it."),
    pictures=("tabletop-pico", "tabletop-letters"),
)
LEAD = Step(
    "lead", N_("Join the strip to the terminal block"),
    (
        N_("Unroll the strip and find its input end. It says DIN or DI, and the arrows point away "
           "from it."),
        N_("Find the spare lead that fits the plug at that end, and click the two together."),
        N_("Cut off a piece of terminal block with three pairs of screws. Screw the lead's three "
           "bare wires into one side of it, with each screw on the metal and not on the plastic."),
        N_("Put a finger on the strip's <b>5V</b> pad. Follow its wire through the plug to the "
           "terminal block, and label that pair of screws 5V. Do the same for <b>DIN</b> and "
           "<b>GND</b>. Colours can change at the plug, so trust only the printing on the strip."),
        N_("Screw a jumper wire into the other side of each pair: red for 5V, green for DIN and "
           "white for GND."),
        N_("Most strips have two spare wires at each end, which will be live. Cut off any bare "
           "metal, and wrap each tip in its own piece of insulating tape. Tape over the plug at "
           "the far end too."),
    ),
    N_("Ask someone else to follow the red jumper wire to the strip. They arrive at 5V. Each wire "
       "in the block stays put when you tug it, and no stray strand reaches its neighbour."),
    warning=N_("Take your time here. If 5V and GND are swapped, the strip can be ruined, even "
               "with the fuse."),
    pictures=("tabletop-lead",),
)
LIGHTS = Step(
    "lights", N_("Wire the lights"),
    (
        N_("Trim the legs of the fuse and the capacitor to about 12 mm. Hold each leg as you cut "
           "it, since the end can fly off. The capacitor's short leg is the one by its stripe."),
        N_("Bend the legs of the diode and a resistor down close to their bodies, and trim them "
           "to 8 mm so that they lie flat."),
        N_("Fit the parts in the table, in order. Its numbers match the picture, where wires that "
           "cross are not joined. Three wires come from the terminal block, and for the others "
           "any colour will do."),
    ),
    N_("Make sure that no two bare legs touch, then plug in. Twelve lights come on at the start "
       "of the strip. Odd colours, or another number of lights, do no harm: the wiring test puts "
       "them right. If nothing lights, unplug at once."),
    warning=N_("The diode and the capacitor must be the right way round. A reversed capacitor "
               "can burst."),
    pictures=("tabletop-lights",), wires="lights",
)
BUTTONS = Step(
    "buttons", N_("Wire the buttons"),
    (
        N_("Unplug. Stand each button across the middle groove, with two legs on each side. "
           "Straighten the legs with the pliers if they will not go in."),
        N_("Press each button down hard, and push its cap on."),
        N_("Fit the wires. Lay the long ones over the Pico and along the back of the board, since "
           "the cover needs the space in front of the buttons."),
    ),
    N_("Plug in, and press red to start a game. On your turns, red takes one bead, blue takes two "
       "and green takes three. After the game, each press of white changes what the lights show."),
    pictures=("tabletop-buttons",), wires="buttons",
)
SCREEN = Step(
    "oled", N_("Add the screen (optional)"),
    (
        N_("Unplug. Push the socket ends of four wires onto the pins of the screen, which is "
           "called an OLED."),
        N_("Fit their other ends. VCC may be marked VDD, and SCL may be marked SCK."),
    ),
    N_("Plug in, and the screen shows words. A 1.3 inch screen may be speckled or blank until the "
       "wiring test."),
    warning=N_("Read the names on your own OLED. Some have GND and VCC the other way round, and "
               "swapping those two can destroy it."),
    pictures=("tabletop-oled",), wires="oled",
)
SOUND = Step(
    "piezo", N_("Add sound (optional)"),
    (
        N_("Unplug. Trim the second resistor as you did the first."),
        N_("Fit the parts. If the piezo's legs are wider apart than in the picture, bend them."),
    ),
    N_("Plug in and play a game. You hear it."),
    pictures=("tabletop-piezo",), wires="piezo",
)
# fmt: on

ASSEMBLY = (SEAT, LEAD, LIGHTS, BUTTONS, SCREEN, SOUND)
