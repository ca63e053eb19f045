(* What is proved about the curve. This file is the trusted part of the theory.
   Each definition of type Prop without arguments is a claim. For a claim c, the build demands a
   theorem c_holds that rests on no assumption. *)
From Coq Require Import ZArith Znumtheory.
Require Import Formulas. (* written at build time, from proofs/specs/mathematics.py *)
Open Scope Z_scope.

(** The field *)

Definition p := 2 ^ 255 - 19.
Definition L := 2 ^ 252 + 27742317777372353535851937790883648493.

Definition congruent (a b : Z) := a mod p = b mod p.
Infix "==" := congruent (at level 70).
Definition inverse (z : Z) := z ^ (p - 2).
Definition divide (a b : Z) := (a * inverse b) mod p.

Definition same_modulus : Prop := modulus = p.
Definition p_is_prime : Prop := prime p.
Definition L_is_prime : Prop := prime L.
Definition inversion : Prop :=
  forall z, (z == 0 -> inverse z == 0) /\ (~ z == 0 -> z * inverse z == 1).

(** The group. Its points have reduced coordinates, so equal points are identical. *)

Definition d := 37095705934669439343138083508754565189542113879843219016388785533085940283555.
Definition point := (Z * Z)%type.
Definition on_curve '((x, y) : point) :=
  0 <= x < p /\ 0 <= y < p /\ - x ^ 2 + y ^ 2 == 1 + d * x ^ 2 * y ^ 2.
Definition identity : point := (0, 1).
Definition opposite '((x, y) : point) : point := ((- x) mod p, y).
Definition plus '((x1, y1) : point) '((x2, y2) : point) : point :=
  (divide (x1 * y2 + y1 * x2) (1 + d * x1 * x2 * y1 * y2),
   divide (y1 * y2 + x1 * x2) (1 - d * x1 * x2 * y1 * y2)).

Definition value_of_d : Prop := 121666 * d == - 121665.
Definition d_is_not_a_square : Prop := forall z, ~ z ^ 2 == d.
Definition completeness : Prop :=
  forall x1 y1 x2 y2, on_curve (x1, y1) -> on_curve (x2, y2) ->
  ~ 1 + d * x1 * x2 * y1 * y2 == 0 /\ ~ 1 - d * x1 * x2 * y1 * y2 == 0.
Definition closure : Prop := forall P Q, on_curve P -> on_curve Q -> on_curve (plus P Q).
Definition commutativity : Prop := forall P Q, plus P Q = plus Q P.
Definition associativity : Prop :=
  forall P Q R, on_curve P -> on_curve Q -> on_curve R -> plus (plus P Q) R = plus P (plus Q R).
Definition identity_law : Prop := on_curve identity /\ forall P, on_curve P -> plus identity P = P.
Definition opposite_law : Prop :=
  forall P, on_curve P -> on_curve (opposite P) /\ plus P (opposite P) = identity.

(** The formulas. Their coordinates are any integers, and matter only modulo p. *)

Definition four := (Z * Z * Z * Z)%type.
Definition represents '((X, Y, Z, T) : four) '((x, y) : point) :=
  ~ Z == 0 /\ X == x * Z /\ Y == y * Z /\ T * Z == X * Y.
Definition multiple_of (k : Z) '((a, b, c, e) : four) '((a', b', c', e') : four) :=
  a' == k * a /\ b' == k * b /\ c' == k * c /\ e' == k * e.
(* A Niels point (a, b, c) is the cached point (a, b, c, 1). *)
Definition caches (c : four) (Q : point) :=
  exists q, represents q Q /\ multiple_of 1 (cached q (2 * d)) c.

Definition affine_representation : Prop := forall x y, represents (x, y, 1, x * y) (x, y).
Definition unique_point : Prop :=
  forall r P Q, on_curve P -> on_curve Q -> represents r P -> represents r Q -> P = Q.
Definition scaling : Prop :=
  forall k r s P, ~ k == 0 -> multiple_of k r s ->
  (represents r P -> represents s P) /\ (caches r P -> caches s P).
Definition cached_formula : Prop := forall q Q, represents q Q -> caches (cached q (2 * d)) Q.
Definition add_formula : Prop :=
  forall r c P Q, on_curve P -> on_curve Q -> represents r P -> caches c Q ->
  represents (add r c) (plus P Q).
Definition add_cached_formula : Prop :=
  forall r q P Q, on_curve P -> on_curve Q -> represents r P -> represents q Q ->
  represents (add r (cached q (2 * d))) (plus P Q).
Definition double_formula : Prop :=
  forall X Y Z T unread P, on_curve P -> represents (X, Y, Z, T) P ->
  represents (double (X, Y, Z, unread)) (plus P P).
Definition negate_formula : Prop := forall c Q, caches c Q -> caches (negate c) (opposite Q).
Definition niels_point : Prop :=
  forall x y a b c, 2 * a == y + x -> 2 * b == y - x -> c == d * x * y ->
  caches (a, b, c, 1) (x, y).
Definition niels_formulas : Prop :=
  forall a b c Q, caches (a, b, c, 1) Q ->
  represents (from_niels (a, b, c)) Q /\
  forall r P, on_curve P -> on_curve Q -> represents r P ->
  represents (add_niels r (a, b, c)) (plus P Q).

(** Multiples *)

Definition times (n : Z) (P : point) : point :=
  if n <? 0 then Z.iter (- n) (plus (opposite P)) identity else Z.iter n (plus P) identity.
Definition B : point :=
  (15112221349535400772501151409588531511454012693041857206046113283949847762202,
   46316835694926478169428394003475163141307993866256225615783033603165251855960).

Definition multiples : Prop :=
  forall m n P, on_curve P ->
  on_curve (times n P) /\
  times (m + n) P = plus (times m P) (times n P) /\
  times (- n) P = opposite (times n P) /\
  times (m * n) P = times m (times n P).
Definition base_point : Prop := on_curve B /\ 5 * snd B == 4 /\ Z.even (fst B) = true.
Definition base_point_order : Prop :=
  times L B = identity /\ forall m n, times m B = times n B <-> m mod L = n mod L.

(** Odd signed digits, as in csrc/curve/digits.h *)

(* f 0 + ... + f (n - 1) *)
Fixpoint sum (n : nat) (f : Z -> Z) : Z :=
  match n with O => 0 | S i => sum i f + f (Z.of_nat i) end.

Definition signed_bits : Prop :=
  forall N k, Z.odd k = true -> 0 < k < 2 ^ N ->
  let bit i := Z.b2z (Z.testbit ((k - 1) / 2 + 2 ^ (N - 1)) i) in
  k = sum (Z.to_nat N) (fun i => (2 * bit i - 1) * 2 ^ i).
Definition signed_digits : Prop :=
  forall w n k, 0 < w -> Z.odd k = true -> 0 < k < 2 ^ (w * n) ->
  let digit i := (((k - 1) / 2 + 2 ^ (w * n - 1)) / 2 ^ (w * i)) mod 2 ^ w in
  k = sum (Z.to_nat n) (fun i => (2 * digit i + 1 - 2 ^ w) * 2 ^ (w * i)).

(** Decoding, as in csrc/curve/point.c *)

Definition decoding : Prop :=
  forall y,
  let u := y ^ 2 - 1 in
  let v := d * y ^ 2 + 1 in
  let x := u * (u * v) ^ ((p - 5) / 8) in
  let i := 2 ^ ((p - 1) / 4) in
  ~ v == 0 /\
  (forall w, v * w ^ 2 == u <-> on_curve (w mod p, y mod p)) /\
  (forall w, v * w ^ 2 == u -> v * x ^ 2 == u \/ v * x ^ 2 == - u) /\
  (v * x ^ 2 == - u -> v * (x * i) ^ 2 == u).
