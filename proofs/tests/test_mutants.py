"""The prover refuses wrong code, and says where. `make mutants` tries many more."""

import pytest

from proofs import attempt as attempting
from proofs.attempt import GaveUp, attempt
from proofs.mutation import trial
from proofs.mutation.comparison import CannotRun, agrees
from proofs.mutation.edits import Kind
from proofs.mutation.trial import FAILURES, Verdict, judge, load, mutants_of, sample
from proofs.specs.calls import Routine

SEED, SAMPLE_SIZE = 25519, 30
VECTOR_AND_SCALAR = [
    ("x86_64", "c25519_x86_64_fe_sub", Kind.CARRY),
    ("x86_64", "c25519_adx_fe_square_pair", Kind.COUNT),
    *(
        ("x86_64", f"c25519_{backend}_{kernel}", kind)
        for backend in ("ifma", "avx2")
        for kernel, kind in [
            ("lanes_fe_square", Kind.CARRY),
            ("lanes_fe_square", Kind.SHIFT),
            ("lanes_gather_vartime", Kind.SHIFT),
            ("quads_double_add", Kind.COUNT),
            ("quad_ladder", Kind.CARRY),
        ]
    ),
    ("x86_64", "c25519_x86_64_scalar_mul_add", Kind.CARRY),
    ("aarch64", "c25519_aarch64_scalar_reduce", Kind.CARRY),
    ("aarch64", "c25519_karatsuba_fe_square_pair", Kind.SHIFT),
    ("aarch64", "c25519_karatsuba_fe_square_pair", Kind.COUNT),
    ("aarch64", "c25519_neon_ladder", Kind.CARRY),
    ("aarch64", "c25519_schoolbook_neon_lanes_fe_mul", Kind.CARRY),
    ("aarch64", "c25519_schoolbook_neon_lanes_gather_vartime", Kind.SHIFT),
    ("aarch64", "c25519_karatsuba_neon_lanes_fe_square", Kind.SHIFT),
    ("aarch64", "c25519_neon_quads_quads_to_cached", Kind.CARRY),
]


def middle(wheel, name, kind):
    mutants = [mutant for mutant in mutants_of(wheel, name) if mutant.edit.kind is kind]
    return mutants[len(mutants) // 2]


def test_no_wrong_mutant_in_a_seeded_sample_is_proved(checker, wheel):
    verdicts = {str(m): judge(checker, m) for m in sample(wheel, SAMPLE_SIZE, SEED)}
    outcomes = [verdict for verdict, _ in verdicts.values()]

    assert {m: result for m, result in verdicts.items() if result[0] in FAILURES} == {}
    assert outcomes.count(Verdict.REFUSED) > SAMPLE_SIZE // 2
    if not_run := outcomes.count(Verdict.NOT_RUN):
        pytest.skip(f"this CPU cannot run {not_run} proved mutants; the others passed")


@pytest.mark.parametrize(("architecture", "name", "kind"), VECTOR_AND_SCALAR)
def test_a_wrong_mutant_is_refused_and_a_processor_shows_it_wrong(
    checker, wheel_for, architecture, name, kind
):
    wheel = wheel_for(architecture)
    mutant = middle(wheel, name, kind)

    verdict, message = judge(checker, mutant)

    assert verdict is Verdict.REFUSED, f"{mutant}: {message}"
    try:
        assert not agrees(load(wheel), mutant.routine()), str(mutant)
    except CannotRun:
        pytest.skip(f"this CPU cannot run {name}")


def test_a_prover_that_proves_anything_is_caught(monkeypatch, checker, wheel):
    monkeypatch.setattr(trial, "attempt", lambda *_: 1)
    kernels = {"x86_64": "x86_64", "aarch64": "schoolbook"}[load(wheel).architecture]

    verdict, _ = judge(checker, middle(wheel, f"c25519_{kernels}_fe_square_pair", Kind.COUNT))

    assert verdict is Verdict.WRONG


def spin(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("search", "message"),
    [(spin, "no proof found in 0.1 CPU-seconds"), (lambda *_: 1 // 0, "the prover stopped on")],
    ids=["hangs", "crashes"],
)
def test_a_broken_search_ends_with_a_message(monkeypatch, checker, search, message):
    monkeypatch.setattr(attempting, "prove_routine", search)

    with pytest.raises(GaveUp, match=f"^some_routine: {message}"):
        attempt(checker, Routine(None, "some_routine"), 0.1)
