"""Runs the C API of the arm64 macOS wheel in Unicorn, with stand-ins for the system's library."""

from unicorn import UC_HOOK_CODE, arm64_const

from constant_time import aarch64
from constant_time.image import Image

RETURN, ARGUMENTS, STACK, STACK_TOP, HEAP, END = (n << 20 for n in (4, 5, 6, 7, 8, 32))
REGISTERS = [getattr(arm64_const, f"UC_ARM64_REG_X{n}") for n in range(29)]
PAINT, PLATFORM_REGISTER = b"\xa5", 0x1818181818181818


class Mac:
    """*features* are the names for which sysctlbyname says yes."""

    def __init__(self, wheel, features):
        self.image, self.engine, self.features = Image(wheel), aarch64.new_engine(), features
        self.engine.mem_map(0, END)
        self.engine.mem_write(0, bytes(self.image.contents))
        for _, extent in self.image.functions:
            code = self.image.contents[extent.start : extent.stop]
            self.engine.mem_write(extent.start, aarch64.make_runnable(code))
        for stub in self.image.imports:
            self.engine.mem_write(stub, aarch64.ARCHITECTURE.return_instruction)
        self.engine.hook_add(UC_HOOK_CODE, self._serve, None, self.image.first_stub, RETURN - 1)
        self.call("read_cpu_features")

    def read(self, address, size):
        return bytes(self.engine.mem_read(address, size))

    def string(self, address):
        return self.read(address, 64).partition(b"\0")[0].decode()

    def variable(self, name):
        return self.read(self.image.symbols[name].start, 1)[0]

    def _serve(self, engine, address, *_):
        first, second, third = map(engine.reg_read, REGISTERS[:3])
        result = first
        match name := self.image.imports[address].removeprefix("__").removesuffix("_chk"):
            case "memcpy":
                engine.mem_write(first, self.read(second, third))
            case "memset":
                engine.mem_write(first, bytes([second & 255]) * third)
            case "bzero":
                engine.mem_write(first, bytes(second))
            case "strcmp":
                result = int(self.string(first) != self.string(second))
            case "malloc":  # the cache asks once
                result = HEAP
            case "sysctlbyname":
                result = 0 if self.string(first) in self.features else 2**32 - 1
                engine.mem_write(second, (1).to_bytes(4, "little"))
            case _:
                raise AssertionError(f"it calls {name}")
        engine.reg_write(REGISTERS[0], result)

    def call(self, function, *arguments):
        """An argument is a number, bytes, or a bytearray to fill in. x18 must be left alone."""
        places = [ARGUMENTS + 4096 * index for index in range(len(arguments))]
        for register, place, argument in zip(REGISTERS, places, arguments, strict=False):
            if not isinstance(argument, int):
                self.engine.mem_write(place, bytes(argument) + b"\0")
            self.engine.reg_write(register, argument if isinstance(argument, int) else place)
        self.engine.mem_write(STACK, PAINT * (STACK_TOP - STACK))
        self.engine.reg_write(REGISTERS[18], PLATFORM_REGISTER)
        self.engine.reg_write(arm64_const.UC_ARM64_REG_SP, STACK_TOP)
        self.engine.reg_write(arm64_const.UC_ARM64_REG_X30, RETURN)

        self.engine.emu_start(self.image.symbols[function].start, RETURN)

        assert self.engine.reg_read(REGISTERS[18]) == PLATFORM_REGISTER
        for place, argument in zip(places, arguments, strict=True):
            if isinstance(argument, bytearray):
                argument[:] = self.read(place, len(argument))
        return self.engine.reg_read(REGISTERS[0])

    def stack(self):
        """What the last call left there."""
        return self.read(STACK, STACK_TOP - STACK).lstrip(PAINT)
