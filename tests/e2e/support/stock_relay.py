"""Runs PyPI's nostr-relay with its sample configuration, on a free loopback port."""

import os
import signal
import socket
import sys
import tempfile
from pathlib import Path

import alembic.config
import nostr_relay
import uvicorn
from nostr_relay.config import Config
from nostr_relay.web import create_app

# Leaving by an exception removes the folder.
signal.signal(signal.SIGTERM, lambda *_: sys.exit())

with tempfile.TemporaryDirectory(prefix="battleship-relay-") as folder:
    # As `nostr-relay serve` does, which cannot say what port it was given.
    os.chdir(folder)
    Config.load()
    migrations = Path(nostr_relay.__file__).with_name("alembic.ini")
    alembic.config.main(["--config", str(migrations), "upgrade", "head"])
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(uvicorn.Config(create_app()))
    print(f"Listening on 127.0.0.1:{listener.getsockname()[1]}", flush=True)
    server.run([listener])
