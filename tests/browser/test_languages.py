"""The page follows the browser's language, in both its forms, and has a switch."""

import pytest
from playwright.sync_api import expect

from host_sim.saves.backup import parse_backup
from tests.browser import folded, visitor
from tests.papers.experiment_pages import pages_of


def test_the_single_file_speaks_before_python_does_and_remembers_a_choice(
    single_file, new_context, visit
):
    context = new_context(offline=True, locale="es-MX")
    page = visit(context, single_file, until="starting")
    expect(page.get_by_role("heading", level=2).first).to_contain_text("¿Puedes ganarle")
    visitor.wait_for_link(page, "live")
    expect(page.locator("#new-game")).to_have_text("Nueva partida")

    page.get_by_role("combobox", name="Idioma").select_option("fr")
    expect(page.locator("#new-game")).to_have_text("Nouvelle partie")
    folded.control(page, "#open-files").click()
    backup = visitor.download(page, page.get_by_role("button", name="Sauvegarder"))
    assert parse_backup(backup).settings["language"] == "fr"
    page.click("#files details:has([value=card]) summary")
    card = visitor.download(page, page.locator("#files details[open] form button"))
    assert "jouer contre le cerveau" in " ".join(pages_of(card))

    second = visit(context, single_file, until="other_tab")
    expect(second.get_by_role("button", name="Les utiliser ici")).to_be_visible()


def test_the_served_page_takes_a_language_that_it_has_from_the_browser_or_the_address(
    serve, new_context, visit
):
    server = serve("--throwaway", "--no-browser")
    page = visit(new_context(locale="fr-CA"), server.url)
    expect(page.locator("#new-game")).to_have_text("Nouvelle partie")
    visit(new_context(locale="de-DE"), server.url)
    expect(page.locator("#new-game")).to_have_text("New game")  # every tab shows the one gadget
    visit(new_context(locale="de-DE"), f"{server.url}&lang=es")
    expect(page.locator("html")).to_have_attribute("lang", "es")


@pytest.mark.parametrize("storage", ["", "delete window.localStorage"], ids=["kept", "blocked"])
def test_a_choice_outlasts_the_language_in_the_address(serve, new_context, visit, storage):
    context = new_context()
    context.add_init_script(storage)
    page = visit(context, serve("--throwaway", "--no-browser").url + "&lang=fr")
    page.get_by_role("combobox", name="Langue").select_option("es")
    page.reload()
    expect(page.locator("#new-game")).to_have_text("Nueva partida")
    expect(page.get_by_role("combobox", name="Idioma")).to_have_value("es")
