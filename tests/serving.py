"""Start `pyasl serve` on a free port, and talk to it as its page does."""

import http.client
import json
import re
import subprocess
import sys
from contextlib import closing, contextmanager

STREET = "road F7 G8 H8 I9\nroadblock G8-H8\nTank: german tank mp 14 in G8 facing H7-H8\n"
SLOW = "A: german squad in C3\n" + "do move A to C4\ndo move A to C3\n" * 4000 + "ask moves A\n"


class Server:
    def __init__(self, port):
        self.port = port
        self.address = f"http://127.0.0.1:{port}"

    def send(self, method, path, body=None, **headers):
        """Return the connection, with a request under way."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=180)
        connection.request(method, path, body, {name: value for name, value in headers.items() if value})
        return connection

    def fetch(self, method, path, body=None, **headers):
        with closing(self.send(method, path, body, **headers)) as connection:
            response = connection.getresponse()
            return response.status, response.read()

    def post(self, job, **sent):
        return json.loads(self.fetch("POST", f"/private/{job}", json.dumps(sent), Origin=self.address)[1])


@contextmanager
def serving(*arguments, program=("-m", "pyasl", "serve", "--port", "0"), **options):
    command = [sys.executable, *program, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield Server(int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]))
        finally:
            process.terminate()
