"""Testing the prover: it must refuse code with a planted fault, unless that code is still right."""
