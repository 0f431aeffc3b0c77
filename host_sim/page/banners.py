"""Banners: what is wrong with the store, and what came of the last thing that was asked for."""

from host_sim.language import N_, Language
from host_sim.page import markup
from host_sim.saves.store import Store, Trouble

DAMAGED = N_("What was stored here was damaged.")
FAULT = N_("Something went wrong in the page, so that was not done. All of your work is safe.")


def not_opened(cause: str) -> str:
    return N_("That file was not opened, and nothing has changed, because {cause}.", cause=cause)


class Banners:
    """Sentences are kept as N_, so that a banner follows a change of language."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._notice: tuple[str, ...] = ()
        self._is_a_refusal = False
        self._number = 0  # so that the same one, a second time, is news
        self._drawn: object = None  # what the HTML was made from
        self._html = ""

    def tell(self, *sentences: str) -> None:
        """Until it is dismissed, or another comes."""
        self._notice, self._is_a_refusal = sentences, False
        self._number += 1

    def refuse(self, sentence: str) -> None:
        """The same, but it also goes once something has `worked`."""
        self.tell(sentence)
        self._is_a_refusal = True

    def worked(self) -> None:
        if self._is_a_refusal:
            self.dismiss()

    def dismiss(self) -> None:
        self._notice = ()

    def html(self, _: Language) -> str:
        trouble = self._store.trouble
        if self._drawn != (made_from := (_, trouble, self._notice, self._number)):
            self._drawn = made_from
            self._html = (
                markup.templates(_)
                .get_template("banners.html")
                .render(
                    storage=_(_warning(trouble)) if trouble else "",
                    notice=" ".join(map(_, self._notice)),
                    number=self._number,
                    offer_backup=DAMAGED in self._notice,
                )
            )
        return self._html


def _warning(trouble: Trouble) -> str:
    return {
        "full": N_(
            "This browser's storage is full, so your latest work is not saved yet. "
            "Leave this page open and make some room, or save a backup."
        ),
        "blocked": N_("This browser does not let the page store anything, so nothing is saved."),
        "failed": N_(
            "Your latest work is not saved yet: {cause}. The page keeps trying while it is open.",
            cause=trouble.cause,
        ),
        "newer": N_(
            "What is stored here comes from a later release. It has been left alone, and nothing "
            "new is being saved."
        ),
    }[trouble.kind]
