"""What a running server offers besides its messages: routes, subprotocols and metrics."""

from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import InvalidHandshake
from websockets.sync.client import connect

from tests.support.processes import http_get


def offered(server, description):
    """Asks for each path and subprotocol that the described version's source spells out.

    The web client's files are not among them: only its own page asks for those.
    """
    paths, subprotocols = description["paths"], description["subprotocols"]
    return {*_routes(server, paths), *_subprotocols(server, subprotocols), *_metrics(server)}


def _routes(server, paths):
    for path in paths:
        for method in ("GET", "HEAD"):
            status, headers, _ = http_get(server.http + path, method)
            if status != 404:
                yield f"{method} {path}: {status} {headers.get_content_type()}"


def _subprotocols(server, names):
    for name in (None, *names):
        try:
            with connect(server.url, subprotocols=name and [name], proxy=None) as socket:
                if socket.subprotocol == name:
                    yield f"subprotocol {name}"
        except InvalidHandshake:
            continue


def _metrics(server):
    for family in text_string_to_metric_families(http_get(f"{server.http}/metrics")[2].decode()):
        for sample in family.samples:
            yield f"{family.type} {sample.name}"
            for label, value in sample.labels.items():
                # A histogram's bounds may be tuned.
                yield f"{sample.name} with {label}" + ("" if label == "le" else f"={value}")
