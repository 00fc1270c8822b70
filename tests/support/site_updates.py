"""Watches the static site move from one version to the next, without racing its reload."""

import re

# The waiting worker has answered, and the older version's cache is still there.
NOTE_A_REFUSAL = """navigator.serviceWorker?.addEventListener("message", async () => {
    const names = (await caches.keys()).filter((name) => name.includes(" site "));
    window.wasRefused = names[0]?.endsWith(document.querySelector("meta[name=version]").content);
})"""
DELETE_THE_COPY = """async () => {
    await caches.delete((await caches.keys()).find((name) => name.includes(" site ")));
}"""
_SHOWN = 'document.querySelector("meta[name=version]")?.content'


def _version_in(html):
    return re.search(r'name="version" content="(\w+)"', html)[1]


def version_of(files):
    return _version_in(files["index.html"].decode())


def shown(page):
    return page.evaluate(_SHOWN)


def served(page):
    return _version_in(page.evaluate("fetch('index.html').then((response) => response.text())"))


def installs(page):
    """Looks for an update now, and says whether one was installed."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
        return worker?.state === "installed";
    }""")


def opens_as(page, address, files):
    page.goto(address, wait_until="commit")
    settled = f"(version) => {_SHOWN} === version || window.wasRefused"
    page.wait_for_function(settled, arg=version_of(files))
    page.wait_for_load_state()
    return shown(page) == version_of(files)


def reopen_as(page, address, files):
    """The browser may take a moment to forget a page that has gone, so it asks again."""
    assert any(opens_as(page, address, files) for _ in range(10))
