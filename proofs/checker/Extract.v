(* Reports what the theorem assumes, which must be nothing, and extracts the checker to OCaml. *)
From Coq Require Import Extraction ExtrOcamlBasic ExtrOcamlZBigInt.
Require Import Statement Checker.

Check (check_goal_sound : forall g first c, check_goal g first c = true -> valid g).
Print Assumptions check_goal_sound.
Extraction "verified.ml" check_goal.
