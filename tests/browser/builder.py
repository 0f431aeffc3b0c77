"""What a parent does in the My gadget view."""

from playwright.sync_api import expect

from tests.browser import folded


class Builder:
    def __init__(self, page, patience_ms=300_000):
        self.page, self.view, self._patience_ms = page, page.locator("#my-gadget"), patience_ms

    def open(self):
        folded.button(self.page, "My gadget").click()

    def button(self, name):
        return (
            self.view.locator("button")
            .filter(has=self.page.get_by_text(name, exact=True))
            .or_(self.view.get_by_role("button", name=name, exact=True))
        )

    def press(self, name, then=None):
        """`then` is part of the heading that should follow."""
        self.button(name).click()
        if then:
            self.sees(then)

    def sees(self, heading):
        expect(self.view.locator("h3")).to_contain_text(heading, timeout=self._patience_ms)

    def turns_to(self, heading):
        """Presses Next step until it comes."""
        while (
            self.button("Next step").wait_for() or self.view.locator("h3").inner_text() != heading
        ):
            step = self.view.locator(".screen").element_handle()
            self.press("Next step")
            step.wait_for_element_state("hidden")

    def download(self, name):
        with self.page.expect_download(timeout=self._patience_ms) as started:
            self.press(name)
        return started.value.path().read_bytes()

    def restore(self, data):
        with self.page.expect_file_chooser() as asked:
            self.press("Restore a backup")
        asked.value.set_files({"name": "b.matchbox", "mimeType": "text/plain", "buffer": data})
