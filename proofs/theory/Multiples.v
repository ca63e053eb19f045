(* Integer multiples of a point. *)
Require Import Residues Group.
Open Scope Z_scope.

Lemma plus_identity_right P : on_curve P -> plus P identity = P.
Proof. rewrite commutativity_holds. apply plus_identity. Qed.

Lemma plus_cancel P Q : on_curve P -> on_curve Q -> plus (opposite P) (plus P Q) = Q.
Proof.
  intros HP HQ. rewrite <- associativity_holds by auto using opposite_on_curve.
  rewrite (commutativity_holds _ P), (plus_opposite P HP). exact (plus_identity Q HQ).
Qed.

Lemma plus_injective P Q R : on_curve P -> on_curve Q -> on_curve R -> plus P Q = plus P R -> Q = R.
Proof. intros HP HQ HR E. rewrite <- (plus_cancel P Q HP HQ), E. exact (plus_cancel P R HP HR). Qed.

Lemma iter_succ n (f : point -> point) P : 0 <= n -> Z.iter (Z.succ n) f P = f (Z.iter n f P).
Proof. intros. rewrite !iter_nat_of_Z, Zabs2Nat.inj_succ by lia. reflexivity. Qed.

Lemma times_on_curve n P : on_curve P -> on_curve (times n P).
Proof.
  assert (H : forall m Q, on_curve Q -> on_curve (Z.iter m (plus Q) identity)).
  { intros [| m | m] Q HQ; try exact identity_on_curve.
    exact (Pos.iter_invariant m _ _ on_curve (fun R => closure_holds Q R HQ) _ identity_on_curve). }
  intros HP. unfold times. destruct (n <? 0); auto using opposite_on_curve.
Qed.

#[local] Hint Resolve times_on_curve opposite_on_curve identity_on_curve : curve.
#[local] Hint Extern 1 (on_curve (plus _ _)) => apply closure_holds : curve.
Ltac curve := solve [auto with curve nocore].

Lemma times_zero P : times 0 P = identity.
Proof. reflexivity. Qed.

Lemma times_succ n P : on_curve P -> times (Z.succ n) P = plus P (times n P).
Proof.
  intros HP. destruct (Z.ltb_spec n 0) as [N | N].
  - assert (E : times n P = plus (opposite P) (times (Z.succ n) P)).
    { unfold times. destruct (Z.ltb_spec n 0); [| lia].
      replace (- n) with (Z.succ (- Z.succ n)) by lia. rewrite iter_succ by lia.
      destruct (Z.ltb_spec (Z.succ n) 0); [| replace (Z.succ n) with 0 by lia]; reflexivity. }
    rewrite E, <- associativity_holds, plus_opposite, plus_identity by curve. reflexivity.
  - unfold times. destruct (Z.ltb_spec n 0), (Z.ltb_spec (Z.succ n) 0); try lia.
    now apply iter_succ.
Qed.

Lemma times_one P : on_curve P -> times 1 P = P.
Proof. exact (plus_identity_right P). Qed.

Lemma times_add m n P : on_curve P -> times (m + n) P = plus (times m P) (times n P).
Proof.
  intros HP. pattern m. apply Z.bi_induction; clear m; [now intros ? ? -> | | intros m].
  - rewrite times_zero, plus_identity by curve. reflexivity.
  - rewrite Z.add_succ_l, !times_succ, associativity_holds by curve.
    split; [now intros -> | apply plus_injective; curve].
Qed.

Lemma times_opp n P : on_curve P -> times (- n) P = opposite (times n P).
Proof.
  intros HP. apply (plus_injective (times n P)); try curve.
  rewrite <- times_add, Z.add_opp_diag_r, plus_opposite by curve. reflexivity.
Qed.

Lemma times_mul m n P : on_curve P -> times (m * n) P = times m (times n P).
Proof.
  intros HP. pattern m.
  apply Z.bi_induction; clear m; [now intros ? ? -> | reflexivity | intros m].
  rewrite Z.mul_succ_l, Z.add_comm, times_add, times_succ by curve.
  split; [now intros -> | apply plus_injective; curve].
Qed.

Lemma times_identity n : times n identity = identity.
Proof.
  rewrite <- (times_zero identity) at 1. rewrite <- times_mul, Z.mul_0_r by curve. reflexivity.
Qed.

Theorem multiples_holds : multiples.
Proof.
  intros m n P H.
  exact (conj (times_on_curve n P H)
        (conj (times_add m n P H) (conj (times_opp n P H) (times_mul m n P H)))).
Qed.
