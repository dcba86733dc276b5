import re
import subprocess
import sys

from tests.support.api import api_client

SITE = "https://school.example"


def preflight(client, origin):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    return client.options("/correct", headers=headers).headers.get("Access-Control-Allow-Origin")


def test_no_other_site_may_call_by_default(service):
    assert preflight(service, SITE) is None


def test_listed_sites_may_call_and_read_errors(tmp_path):
    with api_client(tmp_path, cors_origins=f"app://obsidian.md, {SITE}/") as client:
        assert preflight(client, SITE) == SITE
        assert preflight(client, "https://other.example") is None
        refusal = client.post("/correct", json={}, headers={"Origin": SITE})
    assert refusal.headers["Access-Control-Allow-Origin"] == SITE
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]


def test_the_docs_page_loads_only_from_us(service):
    page = service.get("/docs").text
    assets = re.findall(r'(?:src|href)="(.*?)"', page)
    assert "://" not in page
    assert len(assets) >= 2
    assert all(service.get(asset).status_code == 200 for asset in assets)


def test_a_server_process_imports_nothing_heavy():
    program = "import sys, app.api.application, app.api.server; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "app.correction.corrector" in modules
    assert not {"torch", "matplotlib", "scipy", "sacrebleu", "celery"} & set(modules)
