(* -1 is a square and d is not, and how decoding finds a root. *)
Require Import Residues Computing.
Open Scope Z_scope.

Lemma root_of_minus_one : (2 ^ ((p - 1) / 4)) ^ 2 == -1.
Proof. rewrite (power_congruent 2) by reflexivity. vm_cast_no_check (eq_refl (p - 1)). Qed.

Lemma minus_one_is_a_square : exists i, i ^ 2 == -1.
Proof. eexists. exact root_of_minus_one. Qed.

Theorem value_of_d_holds : value_of_d.
Proof. now vm_compute. Qed.

(* Euler's criterion. *)
Lemma square_power z : ~ z == 0 -> (z ^ 2) ^ ((p - 1) / 2) == 1.
Proof.
  intros Z. rewrite <- Z.pow_mul_r by now vm_compute.
  replace (2 * ((p - 1) / 2)) with (p - 1) by reflexivity. exact (little_fermat z Z).
Qed.

Lemma d_power : d ^ ((p - 1) / 2) == -1.
Proof. rewrite power_congruent by reflexivity. vm_cast_no_check (eq_refl (p - 1)). Qed.

Theorem d_is_not_a_square_holds : d_is_not_a_square.
Proof.
  intros z E. destruct (zero_or_not z) as [Z | Z].
  - rewrite Z in E. now vm_compute in E.
  - apply square_power in Z. rewrite E, d_power in Z. now vm_compute in Z.
Qed.

Lemma d_times_square a b : a ^ 2 == d * b ^ 2 -> b == 0.
Proof.
  intros E. destruct (zero_or_not b) as [Z | Z]; [exact Z |].
  destruct (divide_fraction a b Z) as [_ F]. destruct (d_is_not_a_square_holds (divide a b)).
  apply (cancel (b * b)); [now apply nonzero_product |].
  apply (subtract E 1), (subtract F (- a - divide a b * b)). ring.
Qed.

Lemma denominator_nonzero y : ~ d * y ^ 2 + 1 == 0.
Proof.
  intros V. destruct minus_one_is_a_square as [i I].
  assert (Y : y == 0) by (apply (d_times_square i), (subtract I 1), (subtract V (-1)); ring).
  apply one_nonzero. rewrite <- V, Y. ring.
Qed.

(* v x^2 is u times a power of u v = (v w)^2, and by Euler's criterion that power squares to 1. *)
Lemma candidate_root u v w e :
  0 <= e -> (p - 1) / 2 = 2 * (2 * e + 1) -> v * w ^ 2 == u ->
  v * (u * (u * v) ^ e) ^ 2 == u \/ v * (u * (u * v) ^ e) ^ 2 == - u.
Proof.
  intros E half W. destruct (zero_or_not (v * w)) as [Z | Z].
  - left. generalize ((u * v) ^ e). intros s.
    assert (U : u == 0) by (rewrite <- W; apply (subtract Z w); ring). rewrite U. ring.
  - apply square_power in Z.
    assert (S : (v * w) ^ 2 == u * v) by (rewrite <- W; ring).
    rewrite S, half, (Z.mul_comm 2), Z.pow_mul_r, Z.pow_add_r, (Z.mul_comm 2), Z.pow_mul_r in Z
      by (clear half; lia).
    revert Z. generalize ((u * v) ^ e). intros s Z.
    destruct (zero_product (s ^ 2 * u * v - 1) (s ^ 2 * u * v + 1)) as [O | O];
      [apply (subtract Z 1) | left; apply (subtract O u) | right; apply (subtract O u)]; ring.
Qed.

Theorem decoding_holds : decoding.
Proof.
  intros y u v. cbv zeta. split; [| split; [| split]].
  - apply denominator_nonzero.
  - intros w. unfold on_curve, u, v. split.
    + intros E. split; [| split]; try apply reduced.
      rewrite !reduce. apply (subtract E (-1)). ring.
    + intros (_ & _ & E). rewrite !reduce in E. apply (subtract E (-1)). ring.
  - intros w. apply candidate_root; now vm_compute.
  - generalize root_of_minus_one. generalize (2 ^ ((p - 1) / 4)), (u * (u * v) ^ ((p - 5) / 8)).
    intros i x I E. apply (subtract I (v * x ^ 2)), (subtract E (-1)). ring.
Qed.
