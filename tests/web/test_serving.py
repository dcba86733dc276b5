import pytest


@pytest.mark.parametrize("path", ["/", "/admin"])
def test_a_page_may_load_only_from_us(site, path):
    with site.client() as client:
        policy = client.get(path).headers["Content-Security-Policy"]
    directives = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert directives["default-src"] == "'none'"
    assert directives.pop("require-trusted-types-for") == "'script'"
    assert set(directives.values()) == {"'none'", "'self'"}


def test_assets_are_revalidated_cheaply(site):
    path = "/static/playground/main.js"
    with site.client() as client:
        headers = client.get(path).headers
        assert headers["Cache-Control"] == "no-cache"
        assert client.get(path, headers={"If-None-Match": headers["ETag"]}).status_code == 304
        assert client.get("/static/missing.js").status_code == 404


def test_the_vendored_editor_is_served_with_its_licence(site):
    with site.client() as client:
        bundle = client.get("/static/vendor/codemirror/codemirror.js")
        licence = client.get("/static/vendor/codemirror/LICENSE")
    assert "javascript" in bundle.headers["Content-Type"]
    assert licence.text.startswith("MIT License")
