(* The integers modulo p are a field. From here on, [ring] proves congruences. *)
From Coq Require Export ZArith Lia Setoid Morphisms.
From Coq Require Import Znumtheory Zpow_facts.
Require Export Statements.
Require Import Fermat Primes.
Open Scope Z_scope.

Lemma p_large : 2 < p.
Proof. reflexivity. Qed.

#[export] Instance congruent_equivalence : Equivalence congruent := eqm_setoid p.
#[export] Instance add_respects : Proper (congruent ==> congruent ==> congruent) Z.add :=
  Zplus_eqm p.
#[export] Instance sub_respects : Proper (congruent ==> congruent ==> congruent) Z.sub :=
  Zminus_eqm p.
#[export] Instance mul_respects : Proper (congruent ==> congruent ==> congruent) Z.mul :=
  Zmult_eqm p.
#[export] Instance opp_respects : Proper (congruent ==> congruent) Z.opp := Zopp_eqm p.
#[export] Instance pow_respects : Proper (congruent ==> eq ==> congruent) Z.pow.
Proof.
  intros a b E n _ <-. unfold congruent in *. now rewrite (Zpower_mod a), (Zpower_mod b), E.
Qed.

Lemma equal_congruent a b : a = b -> a == b.
Proof. now intros ->. Qed.

Lemma residues_ring : ring_theory 0 1 Z.add Z.mul Z.sub Z.opp congruent.
Proof. split; intros; apply equal_congruent; ring. Qed.

Lemma residues_respect : ring_eq_ext Z.add Z.mul Z.opp congruent.
Proof. split; typeclasses eauto. Qed.

Lemma residues_power : power_theory 1 Z.mul congruent Z.of_N Z.pow.
Proof. split. intros. apply equal_congruent, Zpower_theory. Qed.

Lemma residues_test a b : Zeq_bool a b = true -> a == b.
Proof. intros. now apply equal_congruent, Zeq_bool_eq. Qed.

Add Ring residues : residues_ring
  (setoid congruent_equivalence residues_respect, decidable residues_test,
   constants [Zcst], power_tac residues_power [Zpow_tac]).

Lemma reduce a : a mod p == a.
Proof. apply Zmod_mod. Qed.

Lemma reduced a : 0 <= a mod p < p.
Proof. now apply Z.mod_pos_bound. Qed.

Lemma reduced_equal a b : 0 <= a < p -> 0 <= b < p -> a == b -> a = b.
Proof. unfold congruent. intros A B. now rewrite !Z.mod_small. Qed.

(* Subtracts c times a known congruence from the goal. *)
Lemma subtract {l r} (H : l == r) c a b : a - c * (l - r) == b -> a == b.
Proof. intros <-. rewrite H. ring. Qed.

Lemma zero_divisible a : a == 0 <-> (p | a).
Proof. apply Z.mod_divide. discriminate. Qed.

Lemma zero_or_not a : a == 0 \/ ~ a == 0.
Proof. apply Z.eq_decidable. Qed.

Lemma one_nonzero : ~ 1 == 0.
Proof. discriminate. Qed.

Lemma two_nonzero : ~ 2 == 0.
Proof. discriminate. Qed.

Lemma zero_product a b : a * b == 0 -> a == 0 \/ b == 0.
Proof. rewrite !zero_divisible. apply prime_mult, p_is_prime_holds. Qed.

Lemma nonzero_product a b : ~ a == 0 -> ~ b == 0 -> ~ a * b == 0.
Proof. intros A B [E | E]%zero_product; tauto. Qed.

Lemma cancel k a b : ~ k == 0 -> k * a == k * b -> a == b.
Proof.
  intros K E. destruct (zero_product k (a - b)) as [Z | Z]; [| tauto |].
  - apply (subtract E 1). ring.
  - apply (subtract Z 1). ring.
Qed.

Lemma little_fermat z : ~ z == 0 -> z ^ (p - 1) == 1.
Proof. rewrite zero_divisible. exact (fermat p z p_is_prime_holds). Qed.

Theorem inversion_holds : inversion.
Proof.
  intros z. pose proof p_large. unfold inverse. split; intros E.
  - rewrite E. apply equal_congruent, Z.pow_0_l. lia.
  - rewrite <- Z.pow_succ_r by lia. replace (Z.succ (p - 2)) with (p - 1) by lia.
    exact (little_fermat z E).
Qed.

(* x is n/m. Fractions let [ring] work without any inverse. *)
Definition fraction x n m := ~ m == 0 /\ n == x * m.

Lemma divide_fraction n m : ~ m == 0 -> fraction (divide n m) n m.
Proof.
  intros M. split; [exact M |]. unfold divide. rewrite reduce.
  apply (subtract (proj2 (inversion_holds m) M) (- n)). ring.
Qed.

Lemma divide_reduced n m : 0 <= divide n m < p.
Proof. apply reduced. Qed.

Lemma fraction_whole x : fraction x x 1.
Proof. split; [exact one_nonzero | ring]. Qed.

Lemma fraction_scale k {x n m} n' m' :
  fraction x n m -> ~ k == 0 -> n' == k * n -> m' == k * m -> fraction x n' m'.
Proof.
  intros [M E] K N' M'. split; rewrite M'; [now apply nonzero_product |]. rewrite N', E. ring.
Qed.

Lemma fraction_equal {x n m x' n' m'} :
  fraction x n m -> fraction x' n' m' -> n * m' == n' * m -> x == x'.
Proof.
  intros [M N] [M' N'] E. rewrite N, N' in E.
  apply (cancel (m * m')); [now apply nonzero_product |]. apply (subtract E 1). ring.
Qed.

(* Unfolding these would start a multiplication of 2^255 factors. *)
Global Opaque inverse divide.

(* [repeat split] would go on to compare the two sides of each congruence by computation. *)
Ltac splits := repeat match goal with |- _ == _ => fail 1 | _ => split end.
