(* What it means for a goal to be true. This file is the trusted part of the checker. *)
From Coq Require Import ZArith List.
Open Scope Z_scope.

Definition variable := positive.
Definition valuation := variable -> Z.

(* A polynomial is a sum of terms: a coefficient times a product of variables. *)
Definition term := (Z * list variable)%type.
Definition polynomial := list term.

Fixpoint product (value : valuation) (variables : list variable) : Z :=
  match variables with nil => 1 | v :: rest => value v * product value rest end.

Fixpoint eval (value : valuation) (p : polynomial) : Z :=
  match p with nil => 0 | (c, variables) :: rest => c * product value variables + eval value rest end.

(* [Multiple 0 p] says that p is zero. *)
Inductive fact := NonNegative (p : polynomial) | Multiple (modulus : Z) (p : polynomial).

Definition holds (value : valuation) (f : fact) : Prop :=
  match f with
  | NonNegative p => 0 <= eval value p
  | Multiple modulus p => (modulus | eval value p)
  end.

(* Machine code is lifted into steps of this one kind. *)
Record step := { quotient : variable; remainder : variable; dividend : polynomial; divisor : Z }.

Definition performed (value : valuation) (s : step) : Prop :=
  value (quotient s) = eval value (dividend s) / divisor s /\
  value (remainder s) = eval value (dividend s) mod divisor s.

Definition range := (Z * Z)%type.
Definition within (x : Z) (r : range) : Prop := fst r <= x <= snd r.

Record goal := {
  inputs : list (variable * range);
  assumptions : list fact;
  steps : list step;
  claims : list fact
}.

Definition valid (g : goal) : Prop :=
  forall value : valuation,
    Forall (fun input => within (value (fst input)) (snd input)) (inputs g) ->
    Forall (holds value) (assumptions g) ->
    Forall (performed value) (steps g) ->
    Forall (holds value) (claims g).
