"""The system's Firefox and WebKit, each under its WebDriver and with a phone's viewport."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig

from tests.client.programs import ROOT
from tests.support.patience import PATIENCE
from tests.support.ports import free_port
from tests.support.processes import Process

WIDTH, HEIGHT = 375, 635  # an iPhone X's Safari, with its bars showing


def program(*names, also_in=()):
    """CI must not pass without an engine, but on another system the rest may run."""
    folders = os.pathsep.join([*os.get_exec_path(), *map(str, also_in)])
    found = next(filter(None, (shutil.which(name, path=folders) for name in names)), None)
    if not found:
        leave_out = pytest.fail if os.environ.get("CI") else pytest.skip
        leave_out(f"{names[0]} is missing, so the page was not tried in its engine.")
    return found


class Listener(Process):
    def answers(self):
        socket.create_connection(("127.0.0.1", self.port)).close()
        return True


@contextmanager
def _running(folder, port, argv, **env):
    process = Listener(folder, port, argv, {"HOME": folder, "TMPDIR": folder, **env}).start()
    try:
        yield process
    finally:
        process.kill()


def _session(port, options):
    address = f"http://127.0.0.1:{port}"
    no_proxy = Proxy({"proxyType": ProxyType.DIRECT})
    direct = ClientConfig(address, proxy=no_proxy, timeout=4 * PATIENCE)
    return webdriver.Remote(address, options=options, client_config=direct)


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    gecko = program("geckodriver", also_in=[ROOT / ".tools/geckodriver/bin"])
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # it calls home otherwise
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("ui.useOverlayScrollbars", 1)
    # Each process that it starts in advance costs CPU, and one page needs none.
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.set_preference("fission.autostart", False)
    port = free_port()
    argv = [gecko, "--port", port, "--websocket-port", free_port(), "--allow-system-access"]
    with _running(folder, port, argv), _session(port, options) as driver:
        # A window cannot be as narrow as a phone, but the page's frame in it can.
        size = f"max-width: {WIDTH}px; max-height: {HEIGHT}px"
        driver.execute("SET_CONTEXT", {"context": "chrome"})
        driver.execute_script(f"gBrowser.selectedBrowser.style.cssText = '{size}'")
        driver.execute("SET_CONTEXT", {"context": "content"})
        yield driver


@contextmanager
def _display():
    argv = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    webkit_driver = program("WebKitWebDriver")
    homes = [*Path("/usr").glob("lib*/webkit2gtk-4.*"), *Path("/usr/lib").glob("*/webkit2gtk-4.*")]
    argv = [program("MiniBrowser", also_in=homes), "--automation"]
    settings = folder / "gtk-3.0/settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # motion is costly without a GPU
    inspector, port = free_port(), free_port()
    target = f"127.0.0.1:{inspector}"
    with ExitStack() as stack:
        env = {
            "DISPLAY": stack.enter_context(_display()),
            "GDK_BACKEND": "x11",
            "XDG_CONFIG_HOME": folder,
            "WEBKIT_INSPECTOR_SERVER": target,
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": 1,
        }
        stack.enter_context(_running(folder, inspector, argv, **env))
        argv = [webkit_driver, f"--port={port}", f"--target={target}"]
        stack.enter_context(_running(folder, port, argv))
        driver = stack.enter_context(_session(port, webdriver.WebKitGTKOptions()))
        # Its toolbar adds to the height, and keeps it as wide as the largest iPhone.
        toolbar = driver.get_window_size()["height"] - driver.execute_script("return innerHeight")
        driver.set_window_size(WIDTH, HEIGHT + toolbar)
        yield driver
