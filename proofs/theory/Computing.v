(* Products and powers modulo p that Coq computes quickly. Division of its integers is slow. *)
Require Import Residues.
Open Scope Z_scope.

Definition low_bits := Eval compute in Z.ones 255.
Definition fold z := Z.land z low_bits + 19 * Z.shiftr z 255.
Definition multiply a b := fold (fold (a * b)).

Lemma fold_congruent z : fold z == z.
Proof.
  unfold fold. change low_bits with (Z.ones 255).
  rewrite Z.land_ones, Z.shiftr_div_pow2, Z.mod_eq by discriminate.
  assert (E : 2 ^ 255 == 19) by reflexivity. apply (subtract E (- (z / 2 ^ 255))). ring.
Qed.

Lemma multiply_congruent a b : multiply a b == a * b.
Proof. unfold multiply. now rewrite !fold_congruent. Qed.

Fixpoint power a (n : positive) :=
  match n with
  | xH => a
  | xO m => let h := power a m in multiply h h
  | xI m => let h := power a m in multiply a (multiply h h)
  end.

Lemma power_congruent a n : 0 < n -> a ^ n == power a (Z.to_pos n).
Proof.
  destruct n as [| n |]; try discriminate. intros _. cbn [Z.to_pos].
  induction n; cbn [power]; rewrite ?multiply_congruent, <- ?IHn; apply equal_congruent.
  - rewrite Pos2Z.inj_xI, Z.add_1_r, Z.pow_succ_r, Z.pow_twice_r; lia.
  - now rewrite Pos2Z.inj_xO, Z.pow_twice_r.
  - apply Z.pow_1_r.
Qed.
