"""The checked build covers every kernel and catches planted faults. Run by `make check-bounds`."""

import re
import resource
import signal
import subprocess
from functools import cache
from pathlib import Path

import pytest

import object_files
import toolchains
from curve25519fast import _native, available_backends
from kernel_sets import KERNEL_SETS, sets_with
from toolchains import CORE_SOURCES, CSRC, HOST, ROOT

pytestmark = toolchains.needs_assembly

MACHINES = ["x86_64", "aarch64"]
FLAGS = ["-O2", "-Wall", "-Wextra", "-Werror", "-DC25519_CHECKED", f"-I{CSRC}"]
DRIVER = Path(__file__).with_name("driver.c")
SCALAR_SET = {"x86_64": "x86_64", "aarch64": "schoolbook"}
# The first backend that the driver runs with the faulty scalar kernel.
SCALAR_BACKEND = {"x86_64": "x86_64", "aarch64": "aarch64_schoolbook_neon"}

# SHA-512 takes any words, and a wipe takes no data. is_usable is no kernel.
EXEMPT = re.compile(r"(c25519_\w+_)?(sha512_blocks?|wipe\w*)|is_usable")

with_lanes = pytest.mark.parametrize("shape", sets_with("lanes_fe_mul"), ids=lambda each: each.stem)


def compile_one(machine, source, output, *flags):
    """With a section for each function and each table."""
    options = [*flags, *FLAGS, "-ffunction-sections", "-fdata-sections", "-c"]
    subprocess.run([*toolchains.gcc(machine), *options, source, "-o", output], check=True)
    return output


def link(machine, objects, program, *wrapped):
    """The command that runs driver.c, natively or emulated."""
    names = [*re.findall(r"__wrap_(c25519_\w+)", DRIVER.read_text()), *wrapped]
    names.append(f"c25519_{SCALAR_SET[machine]}_point_to_cached")
    options = [*FLAGS, "-static", *(f"-Wl,--wrap={name}" for name in names)]
    inputs = [DRIVER, ROOT / "tests/stress/fuzz.c", *objects]
    subprocess.run([*toolchains.gcc(machine), *options, *inputs, "-o", program], check=True)
    return [program] if machine == HOST else [toolchains.program(f"qemu-{machine}"), program]


def run(command, fault="none", inputs=8):
    """The driver's status, and all that it printed."""
    process = subprocess.run(
        [*command, str(inputs), fault],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)),
    )
    printed = re.sub(r"^qemu: .*\n", "", process.stdout + process.stderr, flags=re.MULTILINE)
    return process.returncode, printed


def stopped_with(message):
    native = {each.backend for each in KERNEL_SETS.values() if each.machine == HOST}
    for name in native - set(available_backends()):
        if name in message:
            pytest.skip(f"this CPU cannot run the {name} backend")
    return -signal.SIGABRT, f"curve25519fast: {message}\n"


@pytest.fixture(scope="session")
def objects(tmp_path_factory):
    """For an architecture, the checked build's object files, by their sources."""

    @cache
    def build(machine):
        directory = tmp_path_factory.mktemp(machine)
        return {
            s: compile_one(machine, s, directory / f"{i}.o") for i, s in enumerate(CORE_SOURCES)
        }

    return build


@pytest.fixture(scope="session")
def driver(objects, tmp_path_factory):
    @cache
    def build(machine):
        return link(machine, objects(machine).values(), tmp_path_factory.mktemp(machine) / "driver")

    return build


def loosest_driver(machine, objects, directory):
    """A driver whose kernels give their loosest results. Headers in the directory come first."""
    source, flags = CSRC / "dispatch.c", ["-include", DRIVER.with_name("loosest.h")]
    output = compile_one(machine, source, directory / "dispatch.o", f"-I{directory}", *flags)
    return link(machine, (objects | {source: output}).values(), directory / "driver")


def test_the_extension_under_test_is_the_checked_build():
    assert "checked_slot_fe_mul" in toolchains.functions(_native.__file__)


@pytest.mark.parametrize("machine", MACHINES)
def test_the_release_build_reads_nothing_of_the_checks(machine):
    def files(*flags):
        command = [*toolchains.gcc(machine), *flags, f"-I{CSRC}", "-MM", *CORE_SOURCES]
        return subprocess.check_output(command, text=True)

    assert str(CSRC / "checked") in files("-DC25519_CHECKED")
    assert str(CSRC / "checked") not in files()


@pytest.mark.parametrize("machine", MACHINES)
def test_every_backend_keeps_its_bounds_on_the_fuzz_target(driver, machine):
    assert run(driver(machine), inputs=100) == (0, "")


@pytest.mark.parametrize("machine", MACHINES)
def test_no_caller_relies_on_more_than_a_kernel_promises(objects, tmp_path, machine):
    assert run(loosest_driver(machine, objects(machine), tmp_path), inputs=100) == (0, "")


def run_with_a_weaker_promise(objects, directory, name, pattern, replacement, machine=HOST):
    text, changes = re.subn(pattern, replacement, (CSRC / name).read_text())
    assert changes == 1
    (directory / name).parent.mkdir(parents=True)
    (directory / name).write_text(text)
    return run(loosest_driver(machine, objects(machine), directory))


def test_a_planted_promise_of_a_loose_dt_is_caught(objects, tmp_path):
    change = "checked/contracts.inc", r"CACHED\(tight", "CACHED(loose"
    expected = stopped_with("fe_sub on portable: on entry, element 0 of b is not tight")

    assert run_with_a_weaker_promise(objects, tmp_path, *change) == expected


@with_lanes
def test_a_planted_promise_of_narrow_cached_points_is_caught(objects, tmp_path, shape):
    stem, name = shape.stem, shape.backend
    change = (
        "asm/generated/contracts.inc",
        rf"({stem}_lanes_point_to_cached.*?)carried",
        r"\1narrow",
    )
    # Which caller is the first to rely on it depends on how much room a radix leaves.
    stopped, message = stopped_with(rf"{stem}_\w+ on {name}: on entry, .* is not (carried|tight)")

    status, printed = run_with_a_weaker_promise(objects, tmp_path, *change, shape.machine)

    assert status == stopped
    assert re.fullmatch(message, printed)


SCALAR_FAULTS = {
    "loose product": "fe_mul on portable: on return, element 0 of r is not tight",
    "loosest dt": "point_to_cached on {scalar}: on return, element 2 of r is not tight",
    "sum of three": "fe_add on portable: on entry, element 0 of b is not tight",
    "no doublings": "point_double on portable: on entry, count is not from 1 to BIT(32)",
}
VECTOR_FAULTS = {
    "scratch in t": "lanes_point_add_before_doubling on {}: on return, element 3 of r is not {}",
    "wide factor": "lanes_fe_mul on {}: on entry, element 0 of b is not narrow",
    "misaligned vector": "lanes_fe_square on {}: on entry, r is not aligned",
}
NEON_FAULTS = {
    "lost NEON carry": "neon_ladder on aarch64_karatsuba_neon: on return, "
    "element 1 of state is not carried",
}
FAULTS = {"x86_64": SCALAR_FAULTS, "aarch64": SCALAR_FAULTS | NEON_FAULTS}


@pytest.mark.parametrize(("machine", "fault"), [(m, f) for m in MACHINES for f in FAULTS[m]])
def test_a_planted_fault_stops_the_program_with_its_place_and_no_value(driver, machine, fault):
    expected = stopped_with(FAULTS[machine][fault].format(scalar=SCALAR_BACKEND[machine]))

    assert run(driver(machine), fault) == expected


@with_lanes
def test_planted_faults_in_a_vector_backend_stop_the_program(objects, tmp_path, shape):
    machine, source = shape.machine, DRIVER.with_name("vector_faults.c")
    coordinate = shape.parameters("lanes_point_add")[0]["after"][3]
    expected = {
        fault: stopped_with(f"{shape.stem}_{message.format(shape.backend, coordinate)}")
        for fault, message in VECTOR_FAULTS.items()
    }
    flags = [f"-D{bound.upper()}={limits[-1]}" for bound, limits in shape.bounds.items()]
    flags += ["-include", f"asm/generated/{shape.stem}.h"]
    faults = compile_one(machine, source, tmp_path / "faults.o", *flags)
    wrapped = shape.symbol("lanes_point_add_before_doubling")

    command = link(machine, [*objects(machine).values(), faults], tmp_path / "driver", wrapped)

    assert {fault: run(command, fault) for fault in VECTOR_FAULTS} == expected


def references(path):
    """(section, symbol) for each of the object's relocations."""
    for relocation in object_files.read(path).relocations:
        yield relocation.section.name, relocation.symbol.name if relocation.symbol else ""


def slots(header):
    """The function pointers in backend and lane_operations."""
    members = re.findall(r"^    (?:\w+_fn \*|\w+ \(\*)(\w+)", header, flags=re.MULTILINE)
    assert {"fe_add", "ladders"} <= set(members)
    return members


def unchecked(kernels, objects, header):
    """The slots that have no checks, and the kernels that have none or can be reached past them.

    A kernel is checked if its own wrapper calls it, or if it fills a slot in a backend.
    """
    uses = set().union(*map(references, objects))
    sections = {section for section, _ in uses}
    found = [slot for slot in slots(header) if f".text.checked_slot_{slot}" not in sections]
    backends = {
        section
        for section, symbol in uses
        if symbol.endswith("_fe_canonical") and section.startswith(".data")
    }
    for kernel in kernels:
        users = {section for section, symbol in uses if symbol == kernel}
        others = users - {f".text.checked_{kernel.removeprefix('c25519_')}"}
        fills_a_slot = any(kernel.endswith(f"_{slot}") for slot in slots(header))
        if not users or others - (backends if fills_a_slot else set()):
            found.append(kernel)
    return [name for name in found if not EXEMPT.fullmatch(name)]


@pytest.mark.parametrize("machine", MACHINES)
def test_every_kernel_has_checks(objects, tmp_path, machine):
    kernels = toolchains.assembly_functions(toolchains.gcc(machine), tmp_path)

    assert len(kernels) > 20
    assert unchecked(kernels, objects(machine).values(), (CSRC / "backend.h").read_text()) == []


def test_planted_kernels_without_checks_are_caught(objects, tmp_path):
    bypassed, listed, unused = f"c25519_{HOST}_fe_invert", "c25519_new_fe_mul", "c25519_new_fe_add"
    source = tmp_path / "caller.c"
    source.write_text(
        f"void {bypassed}(void), {listed}(void), (*const table[])(void) = {{{listed}}};"
        f"void caller(void) {{ {bypassed}(); }}"
    )
    planted = [*objects(HOST).values(), compile_one(HOST, source, tmp_path / "caller.o")]
    header = (CSRC / "backend.h").read_text() + "    fe_mul_fn *new_slot;\n"

    found = unchecked([bypassed, listed, unused], planted, header)

    assert found == ["new_slot", bypassed, listed, unused]
