"""`python -m curve25519fast run` reaches real servers' workers. They listen on loopback only."""

import http.client
import socket
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

APP = """
import os
import curve25519fast

def body():
    return " ".join([str(os.getpid()), *curve25519fast.status().installed]).encode()

def wsgi(environment, start):
    start("200 OK", [])
    return [body()]

async def asgi(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": body()})
"""
COMMANDS = {
    "gunicorn": "gunicorn --workers 2 --bind fd://{} app:wsgi",
    "uvicorn": "uvicorn --workers 2 --lifespan off --fd {} app:asgi",
}


@pytest.mark.parametrize("name", COMMANDS)
def test_workers_are_patched_and_a_signal_stops_the_server(name, tmp_path, monkeypatch):
    (tmp_path / "app.py").write_text(APP)
    monkeypatch.setenv("HOME", str(tmp_path))  # where gunicorn puts its control socket
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", *COMMANDS[name].format(listener.fileno()).split()]
        server = subprocess.Popen(
            [sys.executable, "-m", "curve25519fast", "run", *command],
            cwd=tmp_path,
            pass_fds=[listener.fileno()],
        )
        connection = http.client.HTTPConnection(*listener.getsockname(), timeout=60)
        try:
            connection.request("GET", "/")
            worker, *installed = connection.getresponse().read().decode().split()
        finally:
            connection.close()
            server.terminate()
            status = server.wait(60)

    assert int(worker) != server.pid
    assert installed == ["cryptography", "pynacl"]
    assert status == 0
