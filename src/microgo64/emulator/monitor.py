"""VICE's binary monitor protocol, over a loopback socket. The machine stands still except inside `resume`."""

import socket
import struct
import time

from microgo64.emulator.errors import MachineError

MEMORY_GET, MEMORY_SET, CHECKPOINT_SET, CHECKPOINT_DELETE, DUMP = 0x01, 0x02, 0x12, 0x13, 0x41
JAMMED, STOPPED, KEYBOARD_FEED, PING, DISPLAY_GET, PALETTE_GET = 0x61, 0x62, 0x72, 0x81, 0x84, 0x91
RESOURCE_SET, JOYPORT_SET, EXIT, QUIT, RESET = 0x52, 0xA2, 0xAA, 0xBB, 0xCC
CPU_BANK, RAM_BANK, IO_BANK = 0, 1, 3
HOST = "127.0.0.1"
REPLY_HEAD = struct.Struct("<2xIBBI")


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind((HOST, 0))
        port: int = listener.getsockname()[1]
        return port


class Monitor:
    def __init__(self, port: int, patience: float) -> None:
        self._socket = socket.create_connection((HOST, port), timeout=patience)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._requests = 0

    def close(self) -> None:
        self._socket.close()

    def _take(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            if hasattr(socket, "TCP_QUICKACK"):  # else VICE's small writes each wait 40 ms for our acknowledgement
                self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
            try:
                more = self._socket.recv(count - len(data))
            except TimeoutError:
                raise MachineError("VICE did not get there in time") from None
            if not more:
                raise MachineError("VICE has quit")
            data += more
        return data

    def _receive(self) -> tuple[int, int, bytes]:
        length, kind, error, request = REPLY_HEAD.unpack(self._take(REPLY_HEAD.size))
        body = self._take(length)
        if error or kind == JAMMED:
            raise MachineError(
                f"VICE answered ${kind:02X} with error ${error:02X}" if error else "the processor jammed"
            )
        return kind, request, body

    def request(self, command: int, body: bytes = b"") -> bytes:
        self._requests += 1
        self._socket.sendall(struct.pack("<BBIIB", 2, 2, len(body), self._requests, command) + body)
        while True:
            _, request, reply = self._receive()
            if request == self._requests:
                return reply

    def read(self, address: int, count: int, bank: int) -> bytes:
        return self.request(MEMORY_GET, struct.pack("<BHHBH", 0, address, address + count - 1, 0, bank))[2:]

    def write(self, address: int, data: bytes, bank: int) -> None:
        self.request(MEMORY_SET, struct.pack("<BHHBH", 0, address, address + len(data) - 1, 0, bank) + data)

    def set_resource(self, name: str, value: int) -> None:
        self.request(RESOURCE_SET, bytes((1, len(name))) + name.encode() + struct.pack("<BI", 4, value))

    def set_breakpoint(self, address: int) -> bytes:
        """Returns the handle that CHECKPOINT_DELETE takes."""
        return self.request(CHECKPOINT_SET, struct.pack("<HHBBBB", address, address, 1, 1, 4, 0))[:4]

    def resume(self) -> None:
        """Run to a breakpoint."""
        self.request(EXIT)
        while self._receive()[0] != STOPPED:
            pass

    def run_for(self, seconds: float) -> None:
        self.request(EXIT)
        time.sleep(seconds)
        self.request(PING)
