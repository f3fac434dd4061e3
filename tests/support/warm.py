"""What the fork server does once, so that no fork has to."""

import encodings.idna  # noqa: F401
import gc
import importlib.readers  # noqa: F401

import pytest  # noqa: F401  (a fork imports the main program again)
import uvloop  # noqa: F401

import shutbox_cli.main
import shutbox_cli.operate.serve  # noqa: F401

gc.freeze()  # or each fork's collections would copy all these pages
