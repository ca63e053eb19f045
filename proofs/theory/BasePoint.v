(* The base point has order L, by computing its L-th multiple. *)
From Coq Require Import Znumtheory.
Require Import Residues Formulas Fermat Primes Computing Group Projective Multiples.
Open Scope Z_scope.

Theorem base_point_holds : base_point.
Proof. now vm_compute. Qed.

Definition B_on_curve : on_curve B := proj1 base_point_holds.

(* The generated formulas are multiplied out, and too slow to run. These are the same, factored. *)
Definition finish e f g h : four := (multiply e f, multiply g h, multiply f g, multiply e h).

Definition quick_double '((x, y, z, _) : four) :=
  let a := multiply x x in
  let b := multiply y y in
  finish (-2 * multiply x y) (2 * multiply z z + a - b) (a - b) (a + b).

Definition quick_add '((x, y, z, t) : four) '((y_plus_x, y_minus_x, two_d_t, two_z) : four) :=
  let a := multiply (y - x) y_minus_x in
  let b := multiply (y + x) y_plus_x in
  let c := multiply t two_d_t in
  let e := multiply z two_z in
  finish (b - a) (e - c) (e + c) (b + a).

Lemma quick_double_represents r P :
  on_curve P -> represents r P -> represents (quick_double r) (plus P P).
Proof.
  destruct r as [[[X Y] Z] T]. intros HP R.
  refine (represents_scaled 1 _ _ _ one_nonzero _ (double_formula_holds X Y Z T T P HP R)).
  splits; rewrite !multiply_congruent; ring.
Qed.

Lemma quick_add_represents r c P Q :
  on_curve P -> on_curve Q -> represents r P -> caches c Q -> represents (quick_add r c) (plus P Q).
Proof.
  intros HP HQ R C.
  refine (represents_scaled 1 _ _ _ one_nonzero _ (add_formula_holds r c P Q HP HQ R C)).
  destruct r as [[[X Y] Z] T], c as [[[a b] c] e]. splits; rewrite !multiply_congruent; ring.
Qed.

Fixpoint double_and_add (r c : four) (n : positive) : four :=
  match n with
  | xH => r
  | xO m => quick_double (double_and_add r c m)
  | xI m => quick_add (quick_double (double_and_add r c m)) c
  end.

Lemma double_and_add_represents r c P n :
  on_curve P -> represents r P -> caches c P ->
  represents (double_and_add r c n) (times (Z.pos n) P).
Proof.
  intros HP R C. pose proof (fun m => times_on_curve m P HP) as H.
  induction n; cbn [double_and_add].
  - replace (Z.pos n~1) with (Z.pos n + Z.pos n + 1) by lia.
    rewrite !times_add, times_one by exact HP.
    exact (quick_add_represents _ _ _ _ (closure_holds _ _ (H _) (H _)) HP
             (quick_double_represents _ _ (H _) IHn) C).
  - replace (Z.pos n~0) with (Z.pos n + Z.pos n) by lia. rewrite times_add by exact HP.
    exact (quick_double_represents _ _ (H _) IHn).
  - rewrite times_one by exact HP. exact R.
Qed.

Definition is_identity '((X, Y, Z, _) : four) := andb (X mod p =? 0) (Y mod p =? Z mod p).

Lemma annihilates n x y :
  let r := (x, y, 1, x * y) in
  is_identity (double_and_add r (cached r (2 * d)) (Z.to_pos n)) = true ->
  0 < n -> on_curve (x, y) -> times n (x, y) = identity.
Proof.
  intros r I N P. pose proof (affine_representation_holds x y) as R.
  pose proof (double_and_add_represents r _ _ (Z.to_pos n) P R (cached_formula_holds r _ R)) as M.
  rewrite Z2Pos.id in M by exact N. destruct (double_and_add _ _ _) as [[[X Y] Z] T].
  apply andb_prop in I as [HX%Z.eqb_eq HY%Z.eqb_eq]. change (X == 0) in HX. change (Y == Z) in HY.
  apply (fractions_equal (represents_fractions M) (fractions_whole 0 1)
    (on_curve_reduced _ (times_on_curve n _ P)) (on_curve_reduced _ identity_on_curve));
    ring [HX HY].
Qed.

Lemma L_times_B : times L B = identity.
Proof.
  unfold B. apply annihilates; [vm_cast_no_check (eq_refl true) | reflexivity | exact B_on_curve].
Qed.

(* Nothing below depends on the size of the order, so Coq is not tempted to count up to it. *)
Lemma prime_order l P :
  prime l -> on_curve P -> P <> identity -> times l P = identity ->
  forall m n, times m P = times n P <-> m mod l = n mod l.
Proof.
  intros prime_l HP other E m n. pose proof (prime_ge_2 l prime_l).
  assert (kills : forall k j, times j P = identity -> times (k * j) P = identity).
  { intros k j J. rewrite times_mul, J by exact HP. apply times_identity. }
  rewrite equal_residues by lia. split.
  - intros same. destruct (Zdivide_dec l (m - n)) as [D | D]; [exact D |]. destruct other.
    assert (difference : times (m - n) P = identity).
    { unfold Z.sub. rewrite times_add, times_opp, same by exact HP.
      apply plus_opposite, times_on_curve, HP. }
    destruct (rel_prime_bezout _ _ (prime_rel_prime l prime_l _ D)) as [u v bezout].
    rewrite <- (times_one P HP), <- bezout, times_add, !kills by assumption.
    exact (plus_identity _ identity_on_curve).
  - intros [k K]. replace m with (k * l + n) by lia. rewrite times_add, kills by assumption.
    apply plus_identity, times_on_curve, HP.
Qed.

Theorem base_point_order_holds : base_point_order.
Proof.
  assert (other : B <> identity) by (intros E%(f_equal fst); discriminate E).
  exact (conj L_times_B (prime_order L B L_is_prime_holds B_on_curve other L_times_B)).
Qed.
