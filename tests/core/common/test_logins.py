from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.logins import without_logins

URL = "https://alice:secret@example.org/dem.tif?sig=secret"


@pytest.mark.parametrize(
    "address",
    [
        URL,
        f"/vsicurl?url={quote(URL, safe='')}",
        f"/vsicurl?proxyuserpwd=alice:secret&url={quote(URL, safe='')}&cookie=secret",
        f"/vsicurl/cookie=secret&url={quote(URL, safe='')}",
        f"/vsicurl/?url={quote(URL, safe='')}",
        "/vsicurl?header.Authorization=Bearer secret&url=https://example.org/dem.tif",
        f"/vsizip/{{/vsicurl/{URL}}}/dem.tif",
        f'NETCDF:"/vsicurl/{URL}":rain',
        f"crs=EPSG:4326&url={quote(URL, safe='')}",
        "https://alice:se/cr@et?secret@example.org/dem.tif",
        "https://secret@example.org/dem.tif;jsessionid=secret",
        "postgresql://alice:secret@example.org/soil",
        "PG:host=example.org user=alice password='a \\' secret'",
        "MSSQL:server=example.org;UID=alice;PWD={a secret}",
        "MySQL:soil,host=example.org,user=alice,password=secret",
        "OCI:alice/secret@example.org",
        "georaster:alice,secret,example.org",
        "PLMosaic:host=example.org,api_key=secret",
    ],
)
def test_a_refusal_names_the_server_but_no_login(address):
    message = str(InputError(f"The raster {address} could not be read ({address}).", "Check it."))
    assert "secret" not in message
    assert "alice" not in message
    assert "example.org" in message
    assert "could not be read" in message


@given(st.text(min_size=1))
def test_any_encoded_password_goes(password):
    url = f"https://alice:{quote(password, safe='')}@example.org/dem.tif"
    assert without_logins(f"/vsicurl?url={quote(url, safe='')}") == "/vsicurl/https://example.org/dem.tif"


@pytest.mark.parametrize(
    "text",
    [
        "C:\\Users\\a@b\\why?.tif",
        "/data/user=1/soil.gpkg|layername=a|subset=\"user\" = 'x'",
        "delimitedtext://file:///data/soil.csv?type=csv&xField=x",
        "delimitedtext://file:///C:/a@b/soil.csv?type=csv&xField=x",
        "https://example.org:8080/dem@2x.tif",
        "Write it as tcp://host:8786 or ask a@example.org.",
    ],
)
def test_other_text_stays(text):
    assert without_logins(text) == text
