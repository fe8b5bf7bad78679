"""Layers behind a login, on a server of the test's own."""

import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, urlsplit

import pytest
from qgis.core import QgsProcessingException, QgsRasterLayer, QgsVectorLayer

from surveys import Log, band_names, run


@pytest.fixture(scope="module")
def server(farm):
    class Files(BaseHTTPRequestHandler):
        def do_GET(self):
            path = farm.folder / urlsplit(self.path).path.lstrip("/")
            if not path.is_file():
                return self.send_error(404)
            data, span = path.read_bytes(), re.match(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
            part = data[int(span[1]) : int(span[2]) + 1] if span else data
            self.send_response(206 if span else 200)
            self.send_header("Content-Length", str(len(part)))
            if span:
                self.send_header("Content-Range", f"bytes {span[1]}-{int(span[1]) + len(part) - 1}/{len(data)}")
            self.end_headers()
            return self.wfile.write(part if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://alice:hunter2@127.0.0.1:{files.server_port}"
        files.shutdown()


@pytest.mark.parametrize(
    "spell",
    [lambda url: f"/vsicurl?list_dir=no&url={quote(url, safe='')}", lambda url: f"/vsicurl/{url}?sig=a/hunter2"],
    ids=["encoded", "signed"],
)
def test_no_output_or_message_holds_the_login(farm, server, spell, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    samples, wet = spell(f"{server}/samples.gpkg"), spell(f"{server}/wet.tif")
    # QGIS names a layer by what stands between its source's last slash and the next dot.
    names = [source.rpartition("/")[2].partition(".")[0] for source in (samples, wet)]
    inputs = {"INPUT": QgsVectorLayer(samples, names[0]), "FIELD": "clay", "METHOD": "MLR-OK", "FOLDS": 2}
    outputs = {"OUTPUT": "m.tif", "OUTPUT_REPORT": "r.html", "OUTPUT_MODEL": "m.hkm"}
    outputs, log = {key: tmp_path / name for key, name in outputs.items()}, Log()
    run("map", log, **inputs, COVARIATES=[QgsRasterLayer(wet, names[1])], **outputs)
    with pytest.raises(QgsProcessingException, match=r"absent\.tif") as refusal:
        run("map", log, **inputs, COVARIATES=[spell(f"{server}/absent.tif")], **outputs)
    with zipfile.ZipFile(tmp_path / "m.hkm") as model:
        written = [model.read(name) for name in model.namelist()]
    written += [path.read_bytes() for path in tmp_path.iterdir()] + [log.text.encode(), str(refusal.value).encode()]
    assert not [re.findall(rb".{0,40}hunter2", data) for data in written if b"hunter2" in data or b"alice:" in data]
    assert "wet.tif" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert re.search("'INPUT': '(ADDRESS_WITH_LOGIN|SAVED_FILE)'", log.text)
    assert band_names(tmp_path / "m.tif") == ["clay"]
