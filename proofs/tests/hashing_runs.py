"""Running SHA-512's routines on given bytes: in the model, and without it."""

import ctypes
import platform
import struct
import subprocess
import zipfile
from pathlib import Path

import pytest

from proofs.hashing import claims
from proofs.hashing.routines import LANES
from proofs.hashing.terms import constant, evaluate, unknowns

HOST = platform.machine()
HOST_FEATURES = set(Path("/proc/cpuinfo").read_text().split())
_NEEDS = {"avx2": {"avx2", "bmi1", "bmi2"}, "ifma": {"avx512f"}, "armv8": {"sha512"}}


def words_of(data):
    return list(struct.unpack(f"<{len(data) // 8}Q", data))


def modelled(routine, count):
    """Runs the routine on symbols. Returns a function from a state and data to the new state."""
    machine = next(claims.machines(routine))
    if lanes := LANES.get(routine.name):
        state, data = unknowns(8 * lanes), unknowns(16 * lanes)
        claims.enter_lanes(machine, routine.name, state, data)
    else:
        address = claims.add_data(machine, count)
        state = claims.enter_blocks(machine, routine.name, address, constant(count))
        data = machine.contents(claims.DATA, 16 * count)
    machine.finish()
    result = machine.contents(claims.STATE, len(state))
    return lambda *given: evaluate(
        result, dict(zip(state + data, words_of(b"".join(given)), strict=True))
    )


def build_driver(architecture, directory):
    """The command that runs it."""
    native, path = architecture == HOST, directory / architecture
    compiler = ["cc"] if native else [f"{architecture}-linux-gnu-gcc", "-static"]
    subprocess.run(
        [*compiler, "-o", path, Path(__file__).with_name("hashing_driver.c")], check=True
    )
    return [path] if native else [f"qemu-{architecture}", "-cpu", "max", path]


def require_processor(architecture, name):
    missing = _NEEDS.get(name.split("_")[1], set()) - HOST_FEATURES
    if missing and architecture == HOST:
        pytest.skip(f"{name} needs {', '.join(sorted(missing))}")


def really_run(driver, routine, state, data):
    """The image holds only what the model read, so that must be all that the routine needs."""
    end = max(address + size for address, size in routine.image_reads)
    image = bytearray(end + -end % 64)
    for address, size in routine.image_reads:
        image[address : address + size] = routine.binary.read(address, size)
    entry, state_at = routine.binary.functions[routine.name].start, len(image)
    image += state + bytes(0 if routine.name in LANES else 1)  # a message needs no alignment
    command = [*driver, *map(str, (entry, state_at, len(image), len(data) // 128))]
    output = subprocess.check_output(command, input=image + data, timeout=60)
    return words_of(output[state_at : state_at + len(state)])


def interpreted(wheel, name, directory):
    """A lanes routine in `make check-ifma`'s interpreter, which shares no code with the model."""
    from emulated_ifma.interpreter import Interpreter, allocate, build
    from emulated_ifma.library import Library

    with zipfile.ZipFile(wheel) as archive:
        (member,) = (each for each in archive.namelist() if each.endswith(".so"))
        library = Library(Path(archive.extract(member, directory)))
    library.emulate(Interpreter(build(directory)))
    function = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(library.address(name))

    def run(state, data):
        address = allocate(len(state + data))
        ctypes.memmove(address, state + data, len(state + data))
        function(address, address + len(state))
        return words_of(ctypes.string_at(address, len(state)))

    return run
