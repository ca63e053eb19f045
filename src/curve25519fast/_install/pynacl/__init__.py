"""What install() does to PyNaCl: the patches, and the test before applying."""

from curve25519fast._install._plan import Plan
from curve25519fast._install.pynacl import _patches, _self_test


def plan() -> Plan:
    """Test the patches before any is applied, so that no thread meets a wrong one."""
    functions = _patches.prepare_functions()
    _self_test.check(functions)
    return Plan([*functions, *_patches.prepare_methods()])
