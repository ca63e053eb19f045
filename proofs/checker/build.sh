#!/usr/bin/env bash
# build.sh FOLDER: checks the Coq proofs and compiles the checker to FOLDER/checker.
set -euo pipefail
source=$(dirname "$(readlink -f "$0")")
mkdir -p "${1:?usage: build.sh FOLDER}"
cd "$1"
rm -f checker # a failed build must not leave the last one behind
cp "$source"/*.v "$source/main.ml" .

for file in Statement Polynomials Checker; do
    echo "coqc $file.v"
    coqc "$file.v"
done
coqc Extract.v | tee assumptions.txt
if ! grep -qx "Closed under the global context" assumptions.txt; then
    echo "The soundness theorem rests on an axiom or an admitted lemma" >&2
    exit 1
fi
# Coq reports only what the theorem uses. Nothing else may be assumed either.
if grep -nwE "Admitted|Axioms?|Parameters?|Conjectures?" ./*.v >&2; then
    echo "The sources hold an axiom or an admitted lemma" >&2
    exit 1
fi
ocamlfind ocamlopt -O3 -w -a -package zarith -linkpkg verified.mli verified.ml main.ml -o checker
