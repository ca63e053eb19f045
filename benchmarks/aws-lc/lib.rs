//! Empty: the benchmarks load the shared library that `aws-lc-sys` builds.
