"""What install() does to cryptography: the patches, their keys, and the test before applying."""

from curve25519fast._backend import backend
from curve25519fast._install._plan import Plan
from curve25519fast._install.cryptography import _patches, _portable, _self_test


def plan() -> Plan:
    """Test the patches before any is applied, so that no thread meets a wrong one."""
    _self_test.refuse_fips_mode()
    patches = _patches.prepare()
    _self_test.check(patches)
    return _portable.only_gains(patches) if backend() == "portable" else Plan(patches)
