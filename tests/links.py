"""Links as a network would have them."""

from tablee.net.codec import Codec


class JsonLink:
    """Every message goes through JSON and back, and must come out equal. The two ends then share no object."""

    def __init__(self, link):
        self.link = link
        self.sent = []
        self.received = []
        self._far_end = Codec()
        self._near_end = Codec()

    def open(self, receive):
        def relay(message):
            text = self._far_end.write(message)
            copy = self._near_end.read_from_host(text)
            assert copy == message
            self.received.append(text)
            receive(copy)

        self.link.open(relay)

    def send(self, message):
        text = self._near_end.write(message)
        copy = self._far_end.read_from_client(text)
        assert copy == message
        self.sent.append(text)
        self.link.send(copy)

    def close(self):
        self.link.close()


class SlowLink:
    """Delivers only when told to."""

    def __init__(self, link):
        self.link = link
        self.to_host = []
        self.to_client = []

    def open(self, receive):
        self._receive = receive
        self.link.open(self.to_client.append)

    def send(self, message):
        self.to_host.append(message)

    def close(self):
        self.link.close()

    def deliver(self):
        while self.to_host:
            self.link.send(self.to_host.pop(0))
        while self.to_client:
            self.deliver_one()

    def deliver_one(self):
        self._receive(self.to_client.pop(0))
