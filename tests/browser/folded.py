"""Reaching a control that is in a menu or a folded panel, by the clicks that a visitor makes."""

_FOLDED = "[popover], #teacher, #buttons"


def unfold(page, control):
    """Opens whatever holds this locator's control, if that is shut. An open dialog comes first."""
    control.first.wait_for(state="attached")
    for holder in page.locator(_FOLDED).filter(has=control).all():
        if holder.is_hidden() and not page.locator("dialog:modal").count():
            page.click(f"[aria-controls={holder.get_attribute('id')}]")


def button(page, name, exact=True):
    """The button of that name, brought into sight."""
    shown = page.get_by_role("button", name=name, exact=exact)
    anywhere = page.get_by_role("button", name=name, exact=exact, include_hidden=True)
    unfold(page, shown.or_(anywhere))
    return shown


def control(page, selector):
    unfold(page, page.locator(selector))
    return page.locator(selector)
