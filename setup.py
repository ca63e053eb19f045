"""Teach setuptools to assemble .S files and to tag the wheel abi3."""

import sysconfig

from setuptools import setup
from setuptools.command.build_ext import build_ext


class BuildWithAssembly(build_ext):
    def build_extensions(self) -> None:
        self.compiler.src_extensions = [*self.compiler.src_extensions, ".S"]
        # Timestamps miss a change of compiler or flags, and would ship the old binary.
        self.force = True
        super().build_extensions()


# Free-threaded CPython cannot load abi3 modules.
free_threaded = sysconfig.get_config_var("Py_GIL_DISABLED")

setup(
    cffi_modules=["build_ffi.py:ffi"],
    cmdclass={"build_ext": BuildWithAssembly},
    options={"bdist_wheel": {} if free_threaded else {"py_limited_api": "cp310"}},
)
