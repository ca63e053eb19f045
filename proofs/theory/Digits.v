(* Odd signed digits sum to the scalar. *)
From Coq Require Import ZArith Lia.
Require Import Statements.
Open Scope Z_scope.

Lemma sum_of_digits w m n : 0 < w ->
  sum n (fun i => (2 * ((m / 2 ^ (w * i)) mod 2 ^ w) + 1 - 2 ^ w) * 2 ^ (w * i))
  = 2 * (m mod 2 ^ (w * Z.of_nat n)) + 1 - 2 ^ (w * Z.of_nat n).
Proof.
  intros W. induction n; cbn [sum].
  - now rewrite Z.mul_0_r, Z.mod_1_r.
  - rewrite IHn, Nat2Z.inj_succ, Z.mul_succ_r, Z.pow_add_r, Z.rem_mul_r;
      try apply Z.pow_nonzero; try apply Z.pow_pos_nonneg; lia.
Qed.

Lemma exponent_positive k e : 0 < k < 2 ^ e -> 0 < e.
Proof. destruct e; [cbn | | cbn]; lia. Qed.

Theorem signed_digits_holds : signed_digits.
Proof.
  intros w n k W [h ->]%Z.odd_spec K. pose proof (exponent_positive _ _ K). cbv beta zeta.
  rewrite sum_of_digits, Z2Nat.id by nia.
  replace (2 * h + 1 - 1) with (h * 2) by ring. rewrite Z.div_mul by lia.
  assert (2 ^ (w * n) = 2 * 2 ^ (w * n - 1)) by (rewrite <- Z.pow_succ_r; [f_equal |]; lia).
  rewrite Z.mod_small; lia.
Qed.

Lemma sum_of_equals n f g : (forall i, 0 <= i -> f i = g i) -> sum n f = sum n g.
Proof. intros E. induction n; cbn [sum]; [| rewrite IHn, E]; lia. Qed.

Theorem signed_bits_holds : signed_bits.
Proof.
  intros N k O K. pose proof (signed_digits_holds 1 N k eq_refl O) as E. cbv beta zeta in *.
  rewrite Z.mul_1_l in E. rewrite (E K) at 1. apply sum_of_equals. intros i I.
  rewrite Z.testbit_spec', Z.mul_1_l, Z.pow_1_r by trivial. ring.
Qed.
