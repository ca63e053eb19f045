(* Fermat's little theorem, by Ivory's argument: multiplying permutes the nonzero residues. *)
From Coq Require Import ZArith Znumtheory Zpow_facts List Permutation Lia.
Open Scope Z_scope.

Lemma equal_residues n a b : n <> 0 -> a mod n = b mod n <-> (n | a - b).
Proof.
  intros N. split.
  - intros E. apply Z.mod_divide; trivial. rewrite Zminus_mod, E, Z.sub_diag. apply Zmod_0_l.
  - intros [k E]. replace a with (b + k * n) by lia. apply Z_mod_plus_full.
Qed.

Lemma small_multiple n a : (n | a) -> - n < a < n -> a = 0.
Proof. intros [k ->] H. assert (k = 0) by nia. lia. Qed.

Fixpoint down_from (n : nat) : list Z :=
  match n with O => nil | S m => Z.of_nat n :: down_from m end.

Lemma in_down_from n x : In x (down_from n) <-> 0 < x <= Z.of_nat n.
Proof. induction n; cbn [down_from In]; [| rewrite IHn]; lia. Qed.

Definition product := fold_right Z.mul 1.

Lemma product_permuted l m : Permutation l m -> product l = product m.
Proof. unfold product. induction 1; cbn [fold_right]; try congruence. ring. Qed.

Section Prime.
  Variables r a : Z.
  Hypothesis r_prime : prime r.
  Hypothesis a_nonzero : ~ (r | a).
  Let r_large := prime_ge_2 r r_prime.
  Let scale x := (a * x) mod r.

  Lemma scale_injective x y : 0 <= x < r -> 0 <= y < r -> scale x = scale y -> x = y.
  Proof.
    intros X Y E. apply equal_residues in E; [| lia]. rewrite <- Z.mul_sub_distr_l in E.
    apply prime_mult in E as [E | E]; try tauto. apply small_multiple in E; lia.
  Qed.

  Lemma scaled_distinct n : Z.of_nat n < r -> NoDup (map scale (down_from n)).
  Proof.
    induction n; intros N; cbn [down_from map]; constructor; [| apply IHn; lia].
    intros (x & E & X%in_down_from)%in_map_iff. apply scale_injective in E; lia.
  Qed.

  Lemma scaled_product n :
    product (map scale (down_from n)) mod r = (a ^ Z.of_nat n * product (down_from n)) mod r.
  Proof.
    unfold product. induction n; [reflexivity |]. cbn [down_from map fold_right].
    rewrite <- Zmult_mod_idemp_r, IHn. unfold scale. rewrite <- Zmult_mod. f_equal.
    rewrite Nat2Z.inj_succ, Z.pow_succ_r by lia. ring.
  Qed.

  Lemma factorial_nonzero n : Z.of_nat n < r -> ~ (r | product (down_from n)).
  Proof.
    unfold product. induction n; cbn [down_from fold_right]; intros N D.
    - apply small_multiple in D; lia.
    - apply prime_mult in D as [D | D]; trivial.
      + apply small_multiple in D; lia.
      + apply IHn; [lia | trivial].
  Qed.

  Theorem fermat : a ^ (r - 1) mod r = 1.
  Proof.
    set (n := Z.to_nat (r - 1)). assert (N : Z.of_nat n = r - 1) by lia.
    assert (P : Permutation (map scale (down_from n)) (down_from n)).
    { apply NoDup_Permutation_bis; [apply scaled_distinct; lia | now rewrite map_length |].
      intros y (x & <- & X%in_down_from)%in_map_iff. apply in_down_from.
      assert (0 <= scale x < r) by (apply Z.mod_pos_bound; lia).
      assert (scale 0 = 0) by (unfold scale; now rewrite Z.mul_0_r, Zmod_0_l).
      pose proof (scale_injective x 0). lia. }
    pose proof (scaled_product n) as E. rewrite (product_permuted _ _ P), N in E.
    symmetry in E. apply equal_residues in E; [| lia].
    replace (_ - product _) with ((a ^ (r - 1) - 1) * product (down_from n)) in E by ring.
    apply prime_mult in E as [E | E]; trivial.
    - apply equal_residues in E; [| lia]. rewrite E. apply Z.mod_1_l. lia.
    - apply factorial_nonzero in E; [tauto | lia].
  Qed.
End Prime.
