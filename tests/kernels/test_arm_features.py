"""On AArch64, the backend suits the core, and secret work runs with DIT set."""

import pytest

import probe
import toolchains
from curve25519fast import Ed25519PrivateKey, X25519PrivateKey
from curve25519fast._native import lib
from internals import ffi, symbol

pytestmark = [
    toolchains.needs_assembly,
    pytest.mark.skipif(not toolchains.ON_ARM, reason="this Python is not for AArch64"),
]

N1, N2, V1, V2 = 0x414FD0C1, 0x410FD493, 0x411FD402, 0x410FD4F0
UNREADABLE, UNKNOWN = 0, 0x410FFFF0
# Part numbers belong to an implementer, and these are not Arm's.
FOREIGN_N1, FOREIGN_V1 = 0x7F4FD0C1, 0x7F1FD402
ALL_BUT_SHA512 = 2**64 - 1 - probe.HWCAP_SHA512

SECRET = bytes(range(32))
SIGNER, AGREER = (key.from_private_bytes(SECRET) for key in (Ed25519PrivateKey, X25519PrivateKey))
PEER = AGREER.public_key()
SECRET_WORK = {
    "x25519_public_key": lambda: X25519PrivateKey.from_private_bytes(SECRET).public_key(),
    "exchange": lambda: AGREER.exchange(PEER),
    "refused_exchange": lambda: lib.c25519_x25519(ffi.new("uint8_t[32]"), SECRET, bytes(32)),
    "ed25519_public_key": lambda: Ed25519PrivateKey.from_private_bytes(SECRET).public_key(),
    "sign": lambda: SIGNER.sign(b"message"),
}


def is_wide(midr, hwcap):
    return symbol("c25519_has_wide_multiplier", "bool (*)(uint64_t, uint64_t)")(midr, hwcap)


@pytest.mark.parametrize("hwcap", [probe.HWCAP_SHA512, ALL_BUT_SHA512], ids=hex)
def test_a_known_core_is_judged_by_its_midr_alone(hwcap):
    assert [is_wide(midr, hwcap) for midr in (N1, N2, V1, V2)] == [False, True, True, True]


@pytest.mark.parametrize("midr", [UNREADABLE, UNKNOWN, FOREIGN_N1, FOREIGN_V1], ids=hex)
def test_any_other_core_is_judged_by_its_sha512_instructions(midr):
    assert is_wide(midr, probe.HWCAP_SHA512)
    assert not is_wide(midr, ALL_BUT_SHA512)


@pytest.fixture(params=[False, True], ids=["clear", "set"])
def dit(request):
    """Run the test with DIT clear and with it set."""
    if not probe.has_capability(probe.HWCAP_DIT):
        pytest.skip("this CPU, or this version of qemu, does not advertise DIT")
    previous = probe.library().probe_read_dit()
    probe.library().probe_write_dit(request.param)
    yield request.param
    probe.library().probe_write_dit(previous)


@pytest.fixture
def dit_in_kernels(kernels):
    """A list that gets the value of DIT whenever an operation hashes or inverts."""
    seen = []

    def watched(kernel):
        def call(*arguments):
            seen.append(probe.library().probe_read_dit())
            kernel(*arguments)

        return ffi.callback(ffi.typeof(kernel), call)

    spy = ffi.new("backend *", kernels[0])
    callbacks = watched(kernels.sha512_blocks), watched(kernels.fe_invert)
    spy.sha512_blocks, spy.fe_invert = callbacks
    selected = symbol("selected", "const backend **")
    selected[0] = spy
    yield seen
    selected[0] = kernels


@pytest.mark.parametrize("operation", SECRET_WORK)
def test_secret_work_sets_dit_and_then_leaves_it_as_it_was(operation, dit, dit_in_kernels):
    SECRET_WORK[operation]()

    assert set(dit_in_kernels) == {True}
    assert probe.library().probe_read_dit() == dit


def test_verifying_leaves_dit_alone(dit, dit_in_kernels):
    public_key, signature = SIGNER.public_key(), SIGNER.sign(b"message")
    dit_in_kernels.clear()

    public_key.verify(signature, b"message")

    assert set(dit_in_kernels) == {dit}
