"""The server that every stand-in runs on a free loopback port."""

import threading
from http.server import ThreadingHTTPServer


class Loopback(ThreadingHTTPServer):
    """Serves from the moment it is made. A handler finds its stand-in at `self.server.stand_in`."""

    request_queue_size = 128

    def __init__(self, handler, stand_in):
        super().__init__(("127.0.0.1", 0), handler)
        self.stand_in = stand_in
        self.url = f"http://127.0.0.1:{self.server_port}"
        self._thread = threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True)
        self._thread.start()

    def stop(self):
        self.shutdown()
        self.server_close()
        self._thread.join()
