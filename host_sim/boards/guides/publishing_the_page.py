"""How somebody with only a browser publishes the page. GitHub's own words stay in English."""

from host_sim.boards.guides.steps import Step
from host_sim.language import N_

# fmt: off
OWN_SITE = Step(
    "own_site", N_("Get your own copy of this site"),
    (
        N_("Sign in to GitHub with a free account, and open the project's repository. Whoever gave "
           "you the page can tell you its address."),
        N_("Choose <b>Fork</b>, and confirm. The other steps are in your own copy."),
        N_("Open the <b>Actions</b> tab, and press the button that enables workflows."),
        N_("Open <b>Settings</b>, and in it <b>Pages</b>. Set <b>Source</b> to <b>GitHub "
           "Actions</b>."),
        N_("Go back to <b>Actions</b>. Choose <b>Publish</b> on the left, and <b>Run "
           "workflow</b>."),
    ),
    N_("After some minutes the run has a green tick. Open it: your site's address is in the box "
       "called deploy. That site has a ready file for each board."),
    warning=N_("A Chromebook is enough. The site will be public. These steps have not been tried "
               "on GitHub itself."),
)
# fmt: on
